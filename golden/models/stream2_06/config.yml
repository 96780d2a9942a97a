OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vivado
ClockPeriod: 10
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: fixed<16,6>
      maximum: fixed<16,6,RND_CONV,WRAP,2>
    ReuseFactor: 1
    Strategy: Latency
    BramFactor: 1000000000
    TraceOutput: false
  LayerName:
    in0:
      Trace: false
      Precision:
        result: auto
    qconv1:
      Trace: false
      Precision:
        result: auto
        weight: int<2>
        bias: int<2>
        accum: fixed<17, 8, TRN, WRAP, 0>
      ReuseFactor: 1
      ParallelizationFactor: 5
      ConvImplementation: LineBuffer
    qconv1_linear:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 4
      TableSize: 64
    separable2:
      Trace: false
      Precision:
        result: fixed<10, 6, AP_RND_MIN_INF, AP_SAT>
        depthwise: auto
        pointwise: auto
        bias: auto
        depthwise_accum: auto
        pointwise_accum: auto
        depthwise_result: ac_fixed<14, 5, 1, AP_RND_CONV>
      DepthwiseReuseFactor: 1
      PointwiseReuseFactor: 1
      ConvImplementation: LineBuffer
      Strategy: Latency
      ParallelizationFactor: 3
    separable2_linear:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
    maxpool3:
      Trace: false
      Precision: auto
      ReuseFactor: 1
      ConvImplementation: LineBuffer
    qconv4:
      Trace: false
      Precision:
        result: auto
        weight: fixed<5,3,TRN,WRAP,0>
        bias: fixed<6,2,TRN,WRAP,0>
        accum: auto
      ReuseFactor: 1
      ParallelizationFactor: 1
      ConvImplementation: LineBuffer
    qconv4_linear:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
    norm5:
      Trace: false
      Precision:
        result: auto
        scale: auto
        bias: auto
      ReuseFactor: 1
    avg6:
      Trace: false
      Precision:
        result: auto
      ReuseFactor: 1
    gavg7:
      Trace: false
      Precision:
        result: auto
        accum: auto
      ReuseFactor: 1
