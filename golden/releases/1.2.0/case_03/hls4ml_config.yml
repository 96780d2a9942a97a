Backend: Vitis
ClockPeriod: 10
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    average_2:
      Precision:
        result: ap_fixed<12,4>
      Strategy: Latency
    concate_5:
      Precision:
        result: ap_fixed<13,5>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<9,3>
      Strategy: Latency
    in1:
      Precision:
        result: ap_fixed<9,3>
      Strategy: Latency
    minimum_3:
      Precision:
        result: ap_fixed<7,3,AP_RND_MIN_INF,AP_WRAP,0>
      Strategy: Latency
    subtrac_4:
      Precision:
        result: ap_fixed<9,5,AP_RND_MIN_INF,AP_SAT_SYM,0>
      Strategy: Latency
  Model:
    BitExact: null
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 4
  in1:
  - 4
KerasModel: !keras_model 'case_03/keras_model.keras'
OutputDir: case_03
OutputPredictions: null
OutputShapes:
  layer6_out:
  - 8
Part: xcvu13p-flga2577-2-e
ProjectName: MyModel
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
