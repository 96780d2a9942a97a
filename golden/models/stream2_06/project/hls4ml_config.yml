Backend: Vivado
ClockPeriod: 10
HLSConfig:
  LayerName:
    avg6:
      Precision:
        result: auto
      ReuseFactor: 1
      Trace: false
    gavg7:
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 1
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    maxpool3:
      ConvImplementation: LineBuffer
      Precision: auto
      ReuseFactor: 1
      Trace: false
    norm5:
      Precision:
        bias: auto
        result: auto
        scale: auto
      ReuseFactor: 1
      Trace: false
    qconv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 5
      Precision:
        accum: fixed<17, 8, TRN, WRAP, 0>
        bias: int<2>
        result: auto
        weight: int<2>
      ReuseFactor: 1
      Trace: false
    qconv1_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 4
      TableSize: 64
      Trace: false
    qconv4:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: fixed<6,2,TRN,WRAP,0>
        result: auto
        weight: fixed<5,3,TRN,WRAP,0>
      ReuseFactor: 1
      Trace: false
    qconv4_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    separable2:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      ParallelizationFactor: 3
      PointwiseReuseFactor: 1
      Precision:
        bias: auto
        depthwise: auto
        depthwise_accum: auto
        depthwise_result: ac_fixed<14, 5, 1, AP_RND_CONV>
        pointwise: auto
        pointwise_accum: auto
        result: fixed<10, 6, AP_RND_MIN_INF, AP_SAT>
      Strategy: Latency
      Trace: false
    separable2_depthwise:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      ParallelizationFactor: 3
      PointwiseReuseFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: ac_fixed<14, 5, 1, AP_RND_CONV>
        weight: auto
      Strategy: Latency
      Trace: false
    separable2_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    separable2_pointwise:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      ParallelizationFactor: 3
      PointwiseReuseFactor: 1
      Precision:
        accum: auto
        bias: auto
        depthwise_result: ac_fixed<14, 5, 1, AP_RND_CONV>
        result: fixed<10, 6, AP_RND_MIN_INF, AP_SAT>
        weight: auto
      Strategy: Latency
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<16,6>
      maximum: fixed<16,6,RND_CONV,WRAP,2>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 5
  - 5
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer11_out:
  - 2
Part: xcku115-flvb2104-2-i
ProjectName: myproject
