Backend: Vivado
Board: null
ClockPeriod: 10
HLSConfig:
  LayerName:
    average_2:
      Precision:
        result: ap_fixed<7,2,AP_RND,AP_SAT_SYM,0>
      Strategy: Latency
    conv2d_1:
      Precision:
        accum: ap_fixed<12,2,AP_RND,AP_SAT,0>
        bias: ap_fixed<12,1,AP_RND_CONV,AP_SAT_ZERO,0>
        result: ap_fixed<10,4>
        weight: ap_fixed<9,1,AP_RND_CONV,AP_SAT_SYM,0>
      Strategy: Latency
    conv2d_1_linear:
      Precision:
        result: ap_fixed<10,4>
    dense_4:
      Precision:
        accum: ap_fixed<14,2,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<8,0,AP_RND_INF,AP_SAT_SYM,0>
        result: ap_fixed<10,3,AP_RND_INF,AP_SAT_ZERO,0>
        weight: ap_fixed<11,1,AP_RND_ZERO,AP_SAT,0>
      Strategy: Latency
    dense_4_linear:
      Precision:
        result: ap_fixed<10,3,AP_RND_INF,AP_SAT_ZERO,0>
    flatten_3:
      Precision:
        result: ap_fixed<11,2,AP_TRN_ZERO,AP_WRAP,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<7,4,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_06/keras_model.h5'
OutputDir: case_06
OutputPredictions: null
ProjectName: tagger
XilinxPart: xcku115-flvb2104-2-i
