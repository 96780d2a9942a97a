Backend: Vivado
ClockPeriod: 4
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    batchno_1:
      Precision:
        bias: ap_fixed<12,4>
        result: ap_fixed<4,2,AP_RND,AP_SAT,0>
        scale: ap_ufixed<11,4,AP_RND_CONV,AP_SAT,0>
      Strategy: Latency
    batchno_3:
      Precision:
        bias: ap_fixed<12,4>
        result: ap_fixed<10,3,AP_RND,AP_SAT,0>
        scale: ap_ufixed<7,2,AP_RND_MIN_INF,AP_SAT_SYM,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<12,2,AP_TRN,AP_SAT_ZERO,0>
      Strategy: Latency
    qactiva_4:
      Precision:
        result: ap_fixed<9,2,AP_RND_INF,AP_WRAP,0>
      Strategy: Latency
    qdense_2:
      Precision:
        accum: ap_fixed<11,4,AP_TRN,AP_SAT_ZERO,0>
        result: ap_fixed<6,5>
      Strategy: Latency
    qdense_2_linear:
      Precision:
        result: ap_fixed<6,5>
    qdense_5:
      Precision:
        accum: ap_fixed<13,5,AP_RND_INF,AP_WRAP,2>
        result: ap_fixed<7,5,AP_RND,AP_SAT_ZERO,0>
      Strategy: Latency
    qdense_5_linear:
      Precision:
        result: ap_fixed<7,5,AP_RND,AP_SAT_ZERO,0>
  Model:
    BitExact: null
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 5
KerasModel: !keras_model 'case_01/keras_model.keras'
OutputDir: case_01
OutputPredictions: null
OutputShapes:
  layer7_out:
  - 5
Part: xcvu13p-flga2577-2-e
ProjectName: tagger
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
