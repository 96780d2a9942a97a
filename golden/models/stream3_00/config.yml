OutputDir: project
ProjectName: tagger
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 10
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: ac_fixed<12,4,1,AP_RND_ZERO,AP_SAT_ZERO>
      maximum: fixed<14,7,AP_TRN,AP_WRAP,0>
    ReuseFactor: 8
    Strategy: Latency
    BramFactor: 1000000000
    TraceOutput: false
    ConvImplementation: Encoded
  LayerType:
    InputLayer:
      Trace: false
      Precision:
        result: auto
    Conv2D:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: fixed<11, 2, RND_MIN_INF, WRAP, 1>
        accum: auto
      ReuseFactor: 8
      ParallelizationFactor: 2
      ConvImplementation: LineBuffer
    Transpose:
      Trace: false
      Precision: ap_fixed<18,7,AP_TRN,AP_SAT>
    Activation:
      Trace: false
      Precision:
        result: auto
        table: ac_fixed<14, 3, 1, AP_RND_MIN_INF, AP_SAT>
      ReuseFactor: 16
      TableSize: 64
      table_t: ap_fixed<16,8,RND,SAT>
    DepthwiseConv2D:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 8
      ParallelizationFactor: 1
      ConvImplementation: LineBuffer
    Reshape:
      Trace: true
      Precision:
        result: ap_fixed<12,6,rnd_zero,wrap,2>
    Dense:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 8
