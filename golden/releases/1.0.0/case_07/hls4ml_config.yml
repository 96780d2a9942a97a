Backend: Vitis
ClockPeriod: 4
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    conv1d_1:
      Precision:
        accum: ap_fixed<11,2,AP_RND_CONV,AP_SAT,0>
        bias: ap_ufixed<12,1,AP_RND_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<10,4>
        weight: ap_fixed<12,1,AP_TRN_ZERO,AP_SAT_SYM,0>
      Strategy: Latency
    conv1d_1_linear:
      Precision:
        result: ap_fixed<10,4>
    in0:
      Precision:
        result: ap_fixed<11,4,AP_RND,AP_SAT_ZERO,0>
      Strategy: Latency
    maxpool_4:
      Precision:
        result: ap_fixed<9,3,AP_TRN_ZERO,AP_WRAP,0>
      Strategy: Latency
    reshape_2:
      Precision:
        result: ap_fixed<10,4>
      Strategy: Latency
    separab_3:
      Precision:
        result: ap_fixed<7,3,AP_RND_ZERO,AP_SAT_ZERO,0>
      Strategy: Latency
    separab_3_depthwise:
      Precision:
        result: ap_fixed<7,3,AP_RND_ZERO,AP_SAT_ZERO,0>
      Strategy: Latency
    separab_3_pointwise:
      Precision:
        result: ap_fixed<7,3,AP_RND_ZERO,AP_SAT_ZERO,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputData: null
KerasModel: !keras_model 'case_07/keras_model.keras'
OutputDir: case_07
OutputPredictions: null
Part: xcvu13p-flga2577-2-e
ProjectName: net_v2
Version: 1.0.0
WriterConfig:
  Namespace: null
  WriteTar: false
  WriteWeightsTxt: true
