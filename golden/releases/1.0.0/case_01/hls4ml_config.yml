Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    activat_1:
      Precision:
        result: ap_fixed<7,3,AP_RND_MIN_INF,AP_SAT,0>
      Strategy: Latency
      table_size: 1024
      table_t: ap_fixed<10,4,AP_TRN,AP_SAT,0>
    activat_3:
      Precision:
        result: ap_fixed<13,2>
      Strategy: Latency
    activat_5:
      Precision:
        result: ap_fixed<7,1,AP_TRN_ZERO,AP_WRAP,1>
      Strategy: Latency
      table_size: 1024
      table_t: ap_fixed<14,4,AP_RND_INF,AP_SAT,0>
    batchno_2:
      Precision:
        bias: ap_fixed<12,4>
        result: ap_fixed<12,5,AP_RND,AP_SAT_ZERO,0>
        scale: ap_ufixed<12,2,AP_TRN_ZERO,AP_WRAP,1>
      Strategy: Latency
    dense_4:
      Precision:
        accum: ap_fixed<12,2,AP_TRN_ZERO,AP_SAT,0>
        bias: ap_ufixed<11,-1,AP_RND_CONV,AP_SAT_ZERO,0>
        result: ap_fixed<12,3>
        weight: ap_fixed<11,2,AP_RND_ZERO,AP_WRAP,0>
      ReuseFactor: 2
      Strategy: Resource
    dense_4_linear:
      Precision:
        result: ap_fixed<12,3>
    in0:
      Precision:
        result: ap_fixed<9,3,AP_RND,AP_WRAP,1>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Resource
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
