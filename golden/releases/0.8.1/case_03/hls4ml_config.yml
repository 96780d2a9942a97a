Backend: Vivado
ClockPeriod: 10
HLSConfig:
  LayerName:
    conv2d_2:
      Precision:
        accum: ap_fixed<13,2,AP_RND_MIN_INF,AP_SAT,0>
        bias: ap_fixed<12,2,AP_RND_CONV,AP_WRAP,1>
        result: ap_fixed<11,3,AP_RND,AP_SAT,0>
        weight: ap_fixed<11,1,AP_TRN_ZERO,AP_SAT_SYM,0>
      ReuseFactor: 4
      Strategy: Resource
    conv2d_2_linear:
      Precision:
        result: ap_fixed<11,3,AP_RND,AP_SAT,0>
    conv2d_4:
      Precision:
        accum: ap_fixed<11,2,AP_TRN_ZERO,AP_SAT,0>
        bias: ap_ufixed<12,0,AP_RND_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<11,3,AP_RND_INF,AP_SAT,0>
        weight: ap_fixed<10,1,AP_RND_MIN_INF,AP_SAT,0>
      Strategy: Latency
    conv2d_4_linear:
      Precision:
        result: ap_fixed<11,3,AP_RND_INF,AP_SAT,0>
    globala_5:
      Precision:
        result: ap_fixed<12,2,AP_RND,AP_SAT_SYM,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<7,4,AP_RND_ZERO,AP_SAT_ZERO,0>
      Strategy: Latency
    maxpool_3:
      Precision:
        result: ap_fixed<9,3,AP_TRN,AP_SAT,0>
      Strategy: Latency
    zeropad_1:
      Precision:
        result: ap_fixed<12,3,AP_RND_INF,AP_SAT_SYM,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_03/keras_model.h5'
OutputDir: case_03
OutputPredictions: null
Part: xcvu13p-flga2577-2-e
ProjectName: MyModel
Version: 1.0.0
