OutputDir: project
ProjectName: tagger
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 3.125
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: fixed<16,4>
    ReuseFactor: 23
    Strategy: Resource
    BramFactor: 1000000000
    TraceOutput: false
    ConvImplementation: Encoded
  LayerType:
    InputLayer:
      Trace: true
      Precision: auto
    Conv1D:
      Trace: false
      Precision: fixed<16,7,RND_INF,SAT_ZERO>
      ReuseFactor: 23
      ParallelizationFactor: 3
      ConvImplementation: LineBuffer
      Strategy: Resource
    Activation:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 50
      TableSize: 128
    DepthwiseConv1D:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 23
      ParallelizationFactor: 1
      ConvImplementation: LineBuffer
    Concatenate:
      Trace: false
      Precision:
        result: fixed<16,6>
      ReuseFactor: 16
  LayerName:
    conv1:
      Precision:
        result: ap_fixed<11,4,RND_CONV,SAT>
        accum: ap_fixed<11,3,AP_RND_INF,AP_SAT,0>
      Strategy: Resource
      ParallelizationFactor: 5
