Backend: Vivado
ClockPeriod: 10
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    dense_3:
      Precision:
        accum: ap_fixed<13,2,AP_TRN,AP_SAT,0>
        bias: ap_fixed<11,1,AP_RND_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0>
        weight: ap_fixed<11,2,AP_RND_ZERO,AP_WRAP,1>
      Strategy: Latency
    dense_3_linear:
      Precision:
        result: ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0>
    in0:
      Precision:
        result: ap_fixed<4,2,AP_RND,AP_SAT,0>
      Strategy: Latency
    qactiva_2:
      Precision:
        result: ap_fixed<4,2>
      Strategy: Latency
    qdense_1:
      Precision:
        accum: ap_fixed<14,3,AP_RND_ZERO,AP_SAT,0>
        result: ap_fixed<6,5>
      Strategy: Latency
    qdense_1_linear:
      Precision:
        result: ap_fixed<6,5>
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_01/keras_model.keras'
OutputDir: case_01
OutputPredictions: null
Part: xcvu13p-flga2577-2-e
ProjectName: tagger
Version: 1.0.0
WriterConfig:
  Namespace: null
  WriteTar: false
  WriteWeightsTxt: true
