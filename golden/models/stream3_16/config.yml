OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vivado
ClockPeriod: 3.125
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: ap_fixed<12,5>
      maximum: ap_fixed<24,10,AP_RND_MIN_INF,AP_SAT>
    ReuseFactor: 2
    Strategy: Latency
    BramFactor: 1000000000
    TraceOutput: false
  LayerName:
    in0:
      Trace: false
      Precision:
        result: auto
    depthwise1:
      Trace: false
      Precision: fixed<15,4,RND_MIN_INF,SAT_SYM>
      ReuseFactor: 2
      ParallelizationFactor: 2
      ConvImplementation: LineBuffer
    reshape2:
      Trace: false
      Precision:
        result: auto
    pad3:
      Trace: true
      Precision:
        result: auto
    relu4:
      Trace: false
      Precision:
        result: auto
        param: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 2
      TableSize: 1024
    flatten5:
      Trace: false
      Precision:
        result: auto
    dense6:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: ac_fixed<10, 1>
        accum: ap_fixed<16,5>
      ReuseFactor: 11
    dense6_softmax:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
        exp_table: fixed<18,8,RND,SAT,0>
        inv_table: fixed<18,8,RND,SAT,0>
        inv_inp: fixed<18,8,RND,SAT,0>
        accum: fixed<18,8,RND,SAT,0>
      ReuseFactor: 2
      TableSize: 1024
      Implementation: stable
      Skip: false
  LayerType:
    Softmax:
      Precision:
        exp_table: ap_fixed<16, 6, RND_MIN_INF, SAT_SYM>
