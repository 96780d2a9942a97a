Backend: Vivado
ClockPeriod: 3.125
HLSConfig:
  LayerName:
    add4:
      Precision:
        result: auto
      ReuseFactor: 3
      Trace: false
    conv3:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 7
      Trace: false
    conv3_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 3
      TableSize: 64
      Trace: false
    dense9:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 3
      Strategy: Latency
      Trace: false
    dense9_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 3
      TableSize: 1024
      Trace: false
    flatten8:
      Precision: ac_fixed<15,6,true>
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: true
    maxpool2:
      ConvImplementation: LineBuffer
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 3
      Trace: false
    min7:
      Precision:
        result: fixed<7,3>
      ReuseFactor: 2
      Trace: false
    norm6:
      Precision:
        bias: auto
        result: auto
        scale: auto
      ReuseFactor: 3
      Trace: false
    separable1:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      ParallelizationFactor: 3
      PointwiseReuseFactor: 1
      Precision:
        bias: fixed<8, 1>
        depthwise: auto
        depthwise_accum: auto
        depthwise_result: auto
        pointwise: ap_fixed<6,3>
        pointwise_accum: ac_fixed<20,7,1,TRN_ZERO,SAT>
        result: ap_fixed<10,6,AP_TRN_ZERO,AP_SAT_SYM>
      Strategy: Latency
      Trace: false
    separable1_depthwise:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      ParallelizationFactor: 3
      PointwiseReuseFactor: 1
      Precision:
        accum: auto
        bias: fixed<8, 1>
        result: auto
        weight: auto
      Strategy: Latency
      Trace: false
    separable1_linear:
      Precision:
        result: auto
        table: ap_fixed<11, 4>
      ReuseFactor: 3
      TableSize: 256
      Trace: false
    separable1_pointwise:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      ParallelizationFactor: 3
      PointwiseReuseFactor: 1
      Precision:
        accum: ac_fixed<20,7,1,TRN_ZERO,SAT>
        bias: fixed<8, 1>
        depthwise_result: auto
        result: ap_fixed<10,6,AP_TRN_ZERO,AP_SAT_SYM>
        weight: ap_fixed<6,3>
      Strategy: Latency
      Trace: false
    separable5:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      PointwiseReuseFactor: 1
      Precision:
        bias: auto
        depthwise: auto
        depthwise_accum: auto
        depthwise_result: auto
        pointwise: auto
        pointwise_accum: ac_fixed<18, 8, true, rnd_min_inf, sat>
        result: auto
      Strategy: Resource
      Trace: false
    separable5_depthwise:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      PointwiseReuseFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      Strategy: Resource
      Trace: false
    separable5_linear:
      Precision:
        result: fixed<11, 5, RND_INF>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 3
      TableSize: 512
      Trace: true
    separable5_pointwise:
      ConvImplementation: LineBuffer
      DepthwiseReuseFactor: 1
      PointwiseReuseFactor: 1
      Precision:
        accum: ac_fixed<18, 8, true, rnd_min_inf, sat>
        bias: auto
        depthwise_result: auto
        result: auto
        weight: auto
      Strategy: Resource
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: ac_fixed<14,7,true,AC_RND_ZERO,AC_SAT>
    ReuseFactor: 3
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 5
  - 8
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer13_out:
  - 8
Part: xcku115-flvb2104-2-i
ProjectName: myproject
