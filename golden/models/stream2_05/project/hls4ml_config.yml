Backend: Vitis
ClockPeriod: 4
HLSConfig:
  LayerName:
    add6:
      Precision:
        result: ap_fixed<11,4>
      ReuseFactor: 2
      Trace: false
    dense9:
      Precision:
        accum: auto
        bias: auto
        result: ap_fixed<11, 5>
        weight: auto
      ReuseFactor: 7
      Strategy: Resource
      Trace: false
    dense9_linear:
      Precision:
        result: ap_fixed<14, 4, AP_TRN, AP_WRAP, 0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 8
      TableSize: 1024
      Trace: false
      table_t: fixed<13,3,RND_MIN_INF,SAT_ZERO>
    gavg8:
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 3
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    mul4:
      Precision:
        result: auto
      ReuseFactor: 2
      Trace: false
    permute7:
      Precision: ap_fixed<13,5>
      Trace: false
    qconv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 3
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: int<2>
      ReuseFactor: 2
      Trace: false
    qconv1_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 2
      TableSize: 1024
      Trace: false
    qconv2:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 5
      Precision:
        accum: auto
        bias: fixed<4,2,TRN,WRAP,0>
        result: fixed<10,3,AP_TRN,AP_SAT_SYM>
        weight: fixed<8,3,TRN,WRAP,0>
      ReuseFactor: 2
      Strategy: Latency
      Trace: false
    qconv2_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 2
      TableSize: 1024
      Trace: false
    separable3:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      PointwiseReuseFactor: 1
      Precision:
        bias: auto
        depthwise: auto
        depthwise_accum: auto
        depthwise_result: auto
        pointwise: auto
        pointwise_accum: auto
        result: auto
      Trace: false
    separable3_depthwise:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      PointwiseReuseFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      Trace: false
    separable3_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 2
      TableSize: 1024
      Trace: false
    separable3_pointwise:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      PointwiseReuseFactor: 1
      Precision:
        accum: auto
        bias: auto
        depthwise_result: auto
        result: auto
        weight: auto
      Trace: false
    separable5:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      ParallelizationFactor: 2
      PointwiseReuseFactor: 1
      Precision:
        bias: auto
        depthwise: auto
        depthwise_accum: auto
        depthwise_result: auto
        pointwise: auto
        pointwise_accum: auto
        result: auto
      Strategy: Resource
      Trace: true
    separable5_depthwise:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      ParallelizationFactor: 2
      PointwiseReuseFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      Strategy: Resource
      Trace: true
    separable5_pointwise:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      ParallelizationFactor: 2
      PointwiseReuseFactor: 1
      Precision:
        accum: auto
        bias: auto
        depthwise_result: auto
        result: auto
        weight: auto
      Strategy: Resource
      Trace: true
    separable5_tanh:
      Precision:
        result: ap_fixed<15,5>
        table: ap_fixed<13, 3, AP_TRN, AP_WRAP, 0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM>
      maximum: fixed<21,8>
    ReuseFactor: 2
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 7
  - 7
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer15_out:
  - 6
Part: xcku115-flvb2104-2-i
ProjectName: myproject
