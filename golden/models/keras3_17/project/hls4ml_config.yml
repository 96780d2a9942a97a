Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    avgpool3:
      Precision:
        result: auto
      Trace: false
    conv1:
      Precision:
        bias: auto
        result: auto
        weight: auto
      Strategy: Resource
      Trace: false
    dense5:
      Precision:
        bias: auto
        result: auto
        weight: auto
      Trace: false
    flatten4:
      Precision:
        result: auto
      Trace: false
    in0:
      Precision:
        result: ac_fixed<9,4,1,AC_TRN,AC_SAT>
      Trace: false
    linear6:
      Precision:
        result: auto
      Trace: false
    maxpool2:
      Precision:
        accum: ap_fixed<17,8,AP_TRN_ZERO,AP_SAT_ZERO>
        result: auto
      Trace: false
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: ap_fixed<14, 5, AP_RND_CONV, AP_SAT_SYM>
      maximum: ac_fixed<24, 10, true, AC_TRN, AC_WRAP>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 5
  - 5
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer2_out:
  - 5
  - 5
  - 3
  layer6_out:
  - 6
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
