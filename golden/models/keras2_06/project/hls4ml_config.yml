Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    gavg4:
      Precision:
        accum: auto
      ReuseFactor: 11
    mul3: {}
    separable2_depthwise:
      ParallelizationFactor: 5
      Precision: fixed<17,5,AP_RND_INF,AP_SAT>
    separable2_pointwise:
      ParallelizationFactor: 5
      Precision: fixed<17,5,AP_RND_INF,AP_SAT>
  LayerType:
    Activation:
      Precision:
        result: ap_fixed<8, 3, AP_TRN_ZERO, AP_WRAP, 0>
        table: ac_fixed<15,3,1,AC_RND_CONV,AC_SAT_ZERO>
      ReuseFactor: 4
      TableSize: 256
    DepthwiseConv1D:
      ParallelizationFactor: 3
      Precision:
        accum: fixed<17,4,RND_INF,SAT_ZERO>
        result: auto
    GlobalPooling1D:
      Precision: ap_fixed<17, 7>
      ReuseFactor: 50
    SeparableConv1D:
      ParallelizationFactor: 5
      Precision: fixed<17,5,AP_RND_INF,AP_SAT>
  Model:
    BitExact: null
    Precision:
      accum: auto
      default: ap_fixed<11, 4, AP_RND_CONV, AP_SAT_ZERO>
      result: auto
    ReuseFactor: 4
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 6
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer8_out:
  - 7
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
