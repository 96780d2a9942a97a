OutputDir: project
ProjectName: tagger
Part: xcku115-flvb2104-2-i
Backend: Vivado
ClockPeriod: 5
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: fixed<17,5>
    ReuseFactor: 1
    Strategy: Resource
    BramFactor: 1000000000
    TraceOutput: false
  LayerName:
    in0:
      Trace: false
      Precision: auto
    qconv1:
      Trace: true
      Precision:
        result: auto
        weight: fixed<4,2,TRN,WRAP,0>
        bias: auto
        accum: auto
      ReuseFactor: 1
      ParallelizationFactor: 3
      ConvImplementation: LineBuffer
    qconv1_linear:
      Trace: false
      Precision: ac_fixed<13, 5, true, AP_RND_INF, AP_WRAP>
      ReuseFactor: 1
      TableSize: 1024
      table_t: fixed<15,4,AP_RND_ZERO,AP_SAT_SYM>
    norm2:
      Trace: false
      Precision: auto
      ReuseFactor: 1
    avgpool3:
      Trace: false
      Precision: ap_fixed<14,6,RND_ZERO>
      ReuseFactor: 1
      ConvImplementation: LineBuffer
    norm4:
      Trace: false
      Precision: fixed<14,6,TRN,WRAP,0>
      ReuseFactor: 1
    pad5:
      Trace: false
      Precision:
        result: auto
    flatten6:
      Trace: false
      Precision:
        result: fixed<8, 3>
    dense7:
      Trace: false
      Precision: fixed<14,4,RND_MIN_INF,SAT_SYM>
      ReuseFactor: 11
    dense7_linear:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
