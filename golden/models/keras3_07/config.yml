Model:
  Precision:
    default: fixed<16,6>
    maximum: ap_fixed<22,10,AP_TRN_ZERO,AP_SAT>
  ReuseFactor: 2
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
LayerName:
  in0:
    Trace: false
    Precision:
      result: auto
  pad1:
    Trace: false
    Precision:
      result: auto
  depthwise2:
    Trace: false
    Precision:
      result: auto
      weight: ap_fixed<11,3,AP_RND_CONV,AP_SAT_ZERO>
      bias: ac_fixed<8, 3, true, AP_RND_MIN_INF, AP_SAT_ZERO>
      accum: auto
    ReuseFactor: 2
    ParallelizationFactor: 1
    ConvImplementation: LineBuffer
    Strategy: Latency
  avgpool3:
    Trace: false
    Precision:
      result: auto
      accum: auto
    ReuseFactor: 2
    ConvImplementation: LineBuffer
  conv4:
    Trace: false
    Precision:
      result: auto
      weight: auto
      bias: auto
      accum: auto
    ReuseFactor: 2
    ParallelizationFactor: 1
    ConvImplementation: LineBuffer
  conv4_tanh:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 2
    TableSize: 1024
    table_t: ac_fixed<18,6,1,RND,SAT>
  gavg5:
    Trace: false
    Precision:
      result: auto
      accum: auto
    ReuseFactor: 2
