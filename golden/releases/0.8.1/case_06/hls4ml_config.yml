Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerName:
    activat_2:
      Precision:
        result: ap_ufixed<12,3,AP_TRN_ZERO,AP_WRAP,2>
      Strategy: Latency
    add_4:
      Precision:
        result: ap_fixed<10,4>
      Strategy: Latency
    average_5:
      Precision:
        result: ap_fixed<10,4>
      Strategy: Latency
    conv2d_1:
      Precision:
        accum: ap_fixed<13,2,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<9,1,AP_RND_MIN_INF,AP_SAT_SYM,0>
        result: ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0>
        weight: ap_fixed<10,1,AP_TRN,AP_WRAP,1>
      Strategy: Latency
    conv2d_1_linear:
      Precision:
        result: ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0>
    conv2d_3:
      Precision:
        accum: ap_fixed<13,2,AP_TRN_ZERO,AP_SAT,0>
        bias: ap_ufixed<10,-2,AP_RND_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<7,3,AP_RND_MIN_INF,AP_SAT_SYM,0>
        weight: ap_fixed<10,2,AP_RND_ZERO,AP_SAT,0>
      ReuseFactor: 6
      Strategy: Resource
    conv2d_3_linear:
      Precision:
        result: ap_fixed<7,3,AP_RND_MIN_INF,AP_SAT_SYM,0>
    dense_7:
      Precision:
        accum: ap_fixed<14,2,AP_RND,AP_SAT,0>
        bias: ap_fixed<7,1,AP_TRN,AP_WRAP,2>
        result: ap_fixed<7,4,AP_RND,AP_SAT,0>
        weight: ap_fixed<8,3,AP_RND,AP_SAT_SYM,0>
      Strategy: Latency
    dense_7_linear:
      Precision:
        result: ap_fixed<7,4,AP_RND,AP_SAT,0>
    flatten_6:
      Precision:
        result: ap_fixed<9,3,AP_RND_INF,AP_SAT,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<11,4,AP_RND_CONV,AP_SAT_ZERO,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputData: null
KerasModel: !keras_model 'case_06/keras_model.h5'
OutputDir: case_06
OutputPredictions: null
Part: xcvu13p-flga2577-2-e
ProjectName: tagger
Version: 1.0.0
