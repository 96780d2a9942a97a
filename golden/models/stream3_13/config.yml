OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 10
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: fixed<16,6>
      maximum: ap_fixed<14, 7, TRN, SAT>
    ReuseFactor: 1
    Strategy: Latency
    BramFactor: 1000000000
    TraceOutput: false
    ConvImplementation: Encoded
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
      Precision: fixed<18,6>
    reshape3:
      Trace: false
      Precision:
        result: auto
    depthwise4:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 1
      ParallelizationFactor: 1
      ConvImplementation: LineBuffer
    any5:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
    concat6:
      Trace: false
      Precision:
        result: auto
      ReuseFactor: 1
    gmax7:
      Trace: false
      Precision:
        result: auto
        accum: auto
      ReuseFactor: 1
  LayerType:
    GlobalPooling1D:
      Precision: auto
      ReuseFactor: 5
