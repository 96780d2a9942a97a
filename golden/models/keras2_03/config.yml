Model:
  Precision:
    default: ap_fixed<15, 6, AP_TRN, AP_WRAP, 0>
  ReuseFactor: 1
  Strategy: Resource
  BramFactor: 1000000000
  TraceOutput: false
LayerType:
  InputLayer:
    Trace: false
    Precision:
      result: auto
  Dense:
    Trace: true
    Precision:
      result: auto
      weight: fixed<6,2,rnd,sat_zero,0>
      bias: fixed<8,2,trn,wrap,0>
      accum: ap_fixed<13, 4>
    ReuseFactor: 1
    Strategy: Latency
  Activation:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 1024
  PReLU:
    Trace: false
    Precision:
      result: auto
      param: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 2048
  ELU:
    Trace: false
    Precision:
      result: auto
      param: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 1024
  Merge:
    Trace: false
    Precision:
      result: auto
    ReuseFactor: 1
  Concatenate:
    Trace: false
    Precision:
      result: auto
    ReuseFactor: 1
LayerName:
  dense1:
    Precision:
      weight: fixed<7,2>
    Strategy: Latency
  concat5: {}
