OutputDir: project
ProjectName: tagger
Part: xcku115-flvb2104-2-i
Backend: Vivado
ClockPeriod: 3.125
IOType: io_parallel
HLSConfig:
  Model:
    Precision:
      default: fixed<13,6,trn_zero,sat_sym>
    ReuseFactor: 3
    Strategy: Latency
    BramFactor: 1000000000
    TraceOutput: false
  LayerName:
    in0:
      Trace: false
      Precision:
        result: fixed<16,6>
    conv1:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 3
      ParallelizationFactor: 1
      ConvImplementation: LineBuffer
    conv1_relu:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 3
      TableSize: 1024
    conv2:
      Trace: false
      Precision:
        result: fixed<14,6,RND,SAT_ZERO,0>
        weight: auto
        bias: int<3>
        accum: auto
      ReuseFactor: 3
      ParallelizationFactor: 2
      ConvImplementation: LineBuffer
    norm3:
      Trace: false
      Precision:
        result: fixed<12,3,AP_TRN,AP_WRAP,0>
        scale: auto
        bias: auto
      ReuseFactor: 3
    gavg4:
      Trace: false
      Precision:
        result: auto
        accum: fixed<19,8,TRN_ZERO,SAT_ZERO>
      ReuseFactor: 3
    dense5:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 3
