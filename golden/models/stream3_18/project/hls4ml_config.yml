Backend: Vivado
ClockPeriod: 5
HLSConfig:
  LayerName:
    add3:
      ReuseFactor: 11
    conv2:
      ParallelizationFactor: 5
      Precision:
        accum: ac_fixed<19,6,true,AC_RND_MIN_INF,AC_SAT_ZERO>
        result: auto
        weight: ac_fixed<8,3,1,AC_TRN_ZERO,AC_SAT>
    conv6:
      ParallelizationFactor: 5
      Precision:
        accum: ap_fixed<11, 3>
        bias: ap_fixed<9,3,AP_TRN,AP_SAT_SYM>
        weight: auto
      ReuseFactor: 3
      Strategy: Latency
  LayerType:
    Conv2D:
      ParallelizationFactor: 5
      Precision:
        result: auto
        weight: auto
      ReuseFactor: 2
    InputLayer:
      Precision:
        result: ac_fixed<9,4,true>
  Model:
    ConvImplementation: Encoded
    Precision: fixed<15,4,RND_ZERO,SAT_ZERO>
    ReuseFactor: 16
IOType: io_stream
InputShapes:
  in0:
  - 8
  - 8
  - 3
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer8_out:
  - 4
  - 6
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: myproject
