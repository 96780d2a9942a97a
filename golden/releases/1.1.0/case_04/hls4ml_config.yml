Backend: Vivado
ClockPeriod: 10
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    concate_2:
      Precision:
        result: ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT_SYM,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<10,2,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      Strategy: Latency
    in1:
      Precision:
        result: ap_fixed<12,3>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_04/keras_model.keras'
OutputDir: case_04
OutputPredictions: null
Part: xcvu13p-flga2577-2-e
ProjectName: hls_top
Version: 1.0.0
WriterConfig:
  Namespace: null
  WriteTar: false
  WriteWeightsTxt: true
