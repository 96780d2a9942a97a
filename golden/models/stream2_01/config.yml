OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vivado
ClockPeriod: 3.125
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: ac_fixed<14,7,true,AC_RND_ZERO,AC_SAT>
    ReuseFactor: 3
    Strategy: Latency
    BramFactor: 1000000000
    TraceOutput: false
  LayerName:
    in0:
      Trace: true
      Precision:
        result: auto
    separable1:
      Trace: false
      Precision:
        result: ap_fixed<10,6,AP_TRN_ZERO,AP_SAT_SYM>
        depthwise: auto
        pointwise: ap_fixed<6,3>
        bias: fixed<8, 1>
        depthwise_accum: auto
        pointwise_accum: ac_fixed<20,7,1,TRN_ZERO,SAT>
        depthwise_result: auto
      DepthwiseReuseFactor: 1
      PointwiseReuseFactor: 1
      ConvImplementation: LineBuffer
      Strategy: Latency
      ParallelizationFactor: 3
    separable1_linear:
      Trace: false
      Precision:
        result: auto
        table: ap_fixed<11, 4>
      ReuseFactor: 3
      TableSize: 256
    maxpool2:
      Trace: false
      Precision:
        result: auto
        accum: auto
      ReuseFactor: 3
      ConvImplementation: LineBuffer
    conv3:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 7
      ParallelizationFactor: 1
      ConvImplementation: LineBuffer
    conv3_linear:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 3
      TableSize: 64
    add4:
      Trace: false
      Precision:
        result: auto
      ReuseFactor: 3
    separable5:
      Trace: false
      Precision:
        result: auto
        depthwise: auto
        pointwise: auto
        bias: auto
        depthwise_accum: auto
        pointwise_accum: ac_fixed<18, 8, true, rnd_min_inf, sat>
        depthwise_result: auto
      DepthwiseReuseFactor: 1
      PointwiseReuseFactor: 1
      ConvImplementation: LineBuffer
      Strategy: Resource
    separable5_linear:
      Trace: true
      Precision:
        result: fixed<11, 5, RND_INF>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 3
      TableSize: 512
    norm6:
      Trace: false
      Precision:
        result: auto
        scale: auto
        bias: auto
      ReuseFactor: 3
    min7:
      Trace: false
      Precision:
        result: fixed<7,3>
      ReuseFactor: 2
    flatten8:
      Trace: false
      Precision: ac_fixed<15,6,true>
    dense9:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 3
      Strategy: Latency
    dense9_linear:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 3
      TableSize: 1024
