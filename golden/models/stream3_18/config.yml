OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vivado
ClockPeriod: 5
IOType: io_stream
HLSConfig:
  Model:
    Precision: fixed<15,4,RND_ZERO,SAT_ZERO>
    ReuseFactor: 16
    ConvImplementation: Encoded
  LayerType:
    InputLayer:
      Precision:
        result: ac_fixed<9,4,true>
    Conv2D:
      Precision:
        result: auto
        weight: auto
      ReuseFactor: 2
      ParallelizationFactor: 5
  LayerName:
    conv2:
      Precision:
        result: auto
        weight: ac_fixed<8,3,1,AC_TRN_ZERO,AC_SAT>
        accum: ac_fixed<19,6,true,AC_RND_MIN_INF,AC_SAT_ZERO>
      ParallelizationFactor: 5
    add3:
      ReuseFactor: 11
    conv6:
      Precision:
        weight: auto
        bias: ap_fixed<9,3,AP_TRN,AP_SAT_SYM>
        accum: ap_fixed<11, 3>
      ReuseFactor: 3
      Strategy: Latency
      ParallelizationFactor: 5
