Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    dense1:
      Precision:
        bias: fixed<6, 1, RND_MIN_INF, SAT_SYM>
        result: fixed<11,3>
        weight: auto
      Strategy: Resource
      Trace: false
    dense2:
      Precision:
        bias: auto
        result: auto
        weight: auto
      Trace: false
    dense2_softsign:
      Precision:
        result: auto
        table: ac_fixed<16,7>
      Trace: false
    dense6:
      Precision:
        bias: auto
        result: auto
        weight: auto
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    in1:
      Precision:
        result: auto
      Trace: false
    mul5:
      Precision:
        result: auto
      Trace: false
    softplus4:
      Precision:
        result: auto
      Trace: false
    sub3:
      Precision:
        result: auto
      Trace: false
  LayerType:
    Activation:
      Precision:
        table: ap_fixed<13, 6, AP_RND_ZERO, AP_SAT, 0>
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: ap_fixed<16, 4, AP_TRN, AP_WRAP, 0>
      maximum: ap_fixed<16,8,AP_TRN,AP_SAT>
    ReuseFactor: 2
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 5
  in1:
  - 4
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer3_out:
  - 5
  layer6_out:
  - 5
  layer9_out:
  - 8
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
