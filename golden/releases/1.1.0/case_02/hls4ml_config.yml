Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    average_2:
      Precision:
        result: ap_fixed<11,2,AP_RND,AP_SAT,0>
      Strategy: Latency
    conv2d_1:
      Precision:
        accum: ap_fixed<13,2,AP_RND_CONV,AP_SAT,0>
        bias: ap_fixed<8,1,AP_TRN_ZERO,AP_SAT,0>
        result: ap_fixed<10,4,AP_RND,AP_SAT,0>
        weight: ap_ufixed<8,1,AP_RND_MIN_INF,AP_SAT,0>
      Strategy: Latency
    conv2d_1_linear:
      Precision:
        result: ap_fixed<10,4,AP_RND,AP_SAT,0>
    dense_4:
      Precision:
        accum: ap_fixed<10,2,AP_RND_MIN_INF,AP_SAT,0>
        bias: ap_fixed<7,1>
        result: ap_fixed<8,2,AP_RND_MIN_INF,AP_WRAP,0>
        weight: ap_fixed<7,2,AP_TRN_ZERO,AP_SAT,0>
      Strategy: Latency
    dense_4_linear:
      Precision:
        result: ap_fixed<8,2,AP_RND_MIN_INF,AP_WRAP,0>
    flatten_3:
      Precision:
        result: ap_fixed<12,2,AP_RND,AP_SAT_SYM,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<7,3,AP_RND,AP_SAT,0>
      Strategy: Latency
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
