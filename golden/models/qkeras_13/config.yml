Model:
  Precision:
    default: ac_fixed<15, 6, true>
  ReuseFactor: 3
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
LayerName:
  in0:
    Trace: true
    Precision:
      result: ac_fixed<14, 5, true, AC_RND, AC_SAT_SYM>
  qconv1:
    Trace: false
    Precision:
      result: ap_fixed<14,4,AP_TRN,AP_WRAP,0>
      weight: int<2>
      bias: fixed<4,1,TRN,WRAP,0>
      accum: auto
    ReuseFactor: 11
    ParallelizationFactor: 1
    ConvImplementation: LineBuffer
  qconv1_linear:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 3
    TableSize: 1024
  qact2:
    Trace: false
    Precision:
      result: fixed<5,1,RND_CONV,SAT,0>
      table: ac_fixed<15,3,1,RND_ZERO,SAT>
    ReuseFactor: 3
    TableSize: 256
  qconv3:
    Trace: false
    Precision:
      result: auto
      weight: fixed<8,3,TRN,WRAP,0>
      bias: fixed<6,3,TRN,WRAP,0>
      accum: auto
    ReuseFactor: 23
    ParallelizationFactor: 4
    ConvImplementation: LineBuffer
  qconv3_linear:
    Trace: true
    Precision: ap_fixed<11,4,TRN,SAT>
    ReuseFactor: 3
    TableSize: 2048
LayerType:
  Input: {}
