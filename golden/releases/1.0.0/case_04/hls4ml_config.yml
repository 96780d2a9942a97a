Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    conv1d_1:
      Precision:
        accum: ap_fixed<13,2,AP_RND_MIN_INF,AP_SAT,0>
        bias: ap_ufixed<7,-2,AP_RND_INF,AP_SAT_SYM,0>
        result: ap_fixed<8,3,AP_TRN_ZERO,AP_SAT_ZERO,0>
        weight: ap_fixed<9,2,AP_RND_MIN_INF,AP_SAT_SYM,0>
      ReuseFactor: 2
      Strategy: Latency
    conv1d_1_linear:
      Precision:
        result: ap_fixed<8,3,AP_TRN_ZERO,AP_SAT_ZERO,0>
    in0:
      Precision:
        result: ap_fixed<8,3,AP_TRN,AP_WRAP,3>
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
