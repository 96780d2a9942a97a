Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    batchno_1:
      Precision:
        bias: ap_fixed<12,4>
        result: ap_fixed<4,2,AP_RND,AP_SAT,0>
        scale: ap_ufixed<9,3,AP_RND_INF,AP_SAT,0>
      Strategy: Latency
    batchno_3:
      Precision:
        bias: ap_fixed<12,4>
        result: ap_fixed<12,5,AP_TRN_ZERO,AP_WRAP,1>
        scale: ap_fixed<12,1,AP_RND,AP_SAT_SYM,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<7,3,AP_RND,AP_SAT_ZERO,0>
      Strategy: Latency
    qactiva_4:
      Precision:
        result: ap_fixed<8,2,AP_RND_ZERO,AP_WRAP,3>
      Strategy: Latency
    qdense_2:
      Precision:
        accum: ap_fixed<13,6,AP_RND_CONV,AP_WRAP,1>
        result: ap_fixed<6,5>
      Strategy: Latency
    qdense_2_linear:
      Precision:
        result: ap_fixed<6,5>
    qdense_5:
      Precision:
        accum: ap_fixed<11,5,AP_TRN_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<11,4,AP_TRN,AP_SAT,0>
      Strategy: Latency
    qdense_5_linear:
      Precision:
        result: ap_fixed<11,4,AP_TRN,AP_SAT,0>
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_02/keras_model.keras'
OutputDir: case_02
OutputPredictions: null
Part: xcvu13p-flga2577-2-e
ProjectName: net_v2
Version: 1.0.0
WriterConfig:
  Namespace: null
  WriteTar: false
  WriteWeightsTxt: true
