Backend: Vivado
Board: null
ClockPeriod: 10
HLSConfig:
  LayerName:
    conv2d_2:
      Precision:
        accum: ap_fixed<13,2,AP_TRN_ZERO,AP_SAT,0>
        bias: ap_fixed<8,-4,AP_RND_INF,AP_SAT_SYM,0>
        result: ap_fixed<10,3,AP_RND_MIN_INF,AP_WRAP,0>
        weight: ap_fixed<9,4,AP_RND_CONV,AP_SAT,0>
      ReuseFactor: 16
      Strategy: Resource
    conv2d_2_linear:
      Precision:
        result: ap_fixed<10,3,AP_RND_MIN_INF,AP_WRAP,0>
    conv2d_4:
      Precision:
        accum: ap_fixed<13,2,AP_TRN,AP_SAT,0>
        bias: ap_fixed<11,-2,AP_RND_INF,AP_SAT,0>
        result: ap_fixed<12,4,AP_RND_CONV,AP_SAT_ZERO,0>
        weight: ap_fixed<7,1,AP_RND_MIN_INF,AP_SAT_SYM,0>
      Strategy: Latency
    conv2d_4_linear:
      Precision:
        result: ap_fixed<12,4,AP_RND_CONV,AP_SAT_ZERO,0>
    in0:
      Precision:
        result: ap_fixed<7,3,AP_RND_INF,AP_SAT,0>
      Strategy: Latency
    maxpool_3:
      Precision:
        result: ap_fixed<12,3,AP_TRN,AP_SAT_SYM,0>
      Strategy: Latency
    zeropad_1:
      Precision:
        result: ap_fixed<12,2,AP_RND_INF,AP_WRAP,3>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Resource
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_07/keras_model.h5'
OutputDir: case_07
OutputPredictions: null
ProjectName: net_v2
XilinxPart: xcku115-flvb2104-2-i
