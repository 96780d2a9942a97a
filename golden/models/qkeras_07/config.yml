Model:
  Precision:
    default: fixed<16, 7, TRN_ZERO, SAT_SYM>
    maximum: fixed<21,9>
  ReuseFactor: 1
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
  PipelineStyle: auto
LayerName:
  in0:
    Trace: false
    Precision:
      result: auto
  qconv1:
    Trace: false
    Precision:
      result: auto
      weight: fixed<6,2,TRN,WRAP,0>
      bias: fixed<6,2,TRN,WRAP,0>
      accum: ap_fixed<19,7,AP_RND_ZERO,AP_SAT>
    ReuseFactor: 1
    ParallelizationFactor: 2
    ConvImplementation: LineBuffer
  qconv1_linear:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 1024
  qact2:
    Trace: false
    Precision:
      result: ufixed<4,0,RND_CONV,SAT,0>
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 1024
  flatten3:
    Trace: false
    Precision:
      result: auto
  qdense4:
    Trace: false
    Precision:
      result: auto
      weight: fixed<4,1,TRN,WRAP,0>
      bias: auto
      accum: auto
    ReuseFactor: 1
  qdense4_linear:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 1024
