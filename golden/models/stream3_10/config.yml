OutputDir: project
ProjectName: tagger
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 10
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: fixed<16,6>
      maximum: ac_fixed<16, 7>
    ReuseFactor: 1
    Strategy: Resource
    BramFactor: 1000000000
    TraceOutput: false
  LayerName:
    in0:
      Trace: false
      Precision:
        result: auto
    depthwise1:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 1
      ParallelizationFactor: 1
      ConvImplementation: LineBuffer
    reshape2:
      Trace: false
      Precision:
        result: auto
    pad3:
      Trace: false
      Precision:
        result: auto
    gavg4:
      Trace: false
      Precision:
        result: auto
        accum: auto
      ReuseFactor: 1
    dense5:
      Trace: false
      Precision:
        result: auto
        weight: ap_fixed<9,3>
        bias: auto
        accum: auto
      ReuseFactor: 1
      Strategy: Resource
