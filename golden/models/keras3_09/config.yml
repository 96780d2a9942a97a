Model:
  Precision:
    default: ac_fixed<11,4,true,rnd_conv,sat_sym>
  ReuseFactor: 1
  Strategy: Resource
  BramFactor: 1000000000
  TraceOutput: false
LayerName:
  in0:
    Trace: false
    Precision: auto
  dense1:
    Trace: false
    Precision:
      result: auto
      weight: auto
      bias: auto
  dense1_relu:
    Trace: false
    Precision: fixed<14,4,TRN,SAT>
    TableSize: 512
  dense2:
    Trace: false
    Precision:
      result: auto
      weight: fixed<8, 1, TRN, WRAP, 0>
      bias: auto
      accum: ac_fixed<12, 7, true, AP_TRN, AP_SAT>
    ReuseFactor: 4
    Strategy: Resource
  concat3:
    Trace: false
    Precision:
      result: auto
  tanh4:
    Trace: false
    Precision: fixed<16,6>
    ReuseFactor: 4
    TableSize: 256
  concat5:
    Trace: true
    Precision:
      result: auto
  softmax6:
    Trace: false
    Precision:
      result: ac_fixed<12,6,0>
      inv_table: ap_fixed<15,7,RND_MIN_INF,SAT>
    ReuseFactor: 7
    TableSize: 512
