Backend: Vivado
ClockPeriod: 4
HLSConfig:
  LayerName:
    average_2:
      Precision:
        result: ap_fixed<11,3,AP_SAT_ZERO,AP_RND_INF,0>
      Strategy: Latency
    conv2d_1:
      Precision:
        accum: ap_fixed<11,2,AP_SAT,AP_TRN,0>
        bias: ap_fixed<8,-1,AP_WRAP,AP_TRN,2>
        result: ap_fixed<10,4>
        weight: ap_fixed<9,1,AP_SAT_ZERO,AP_TRN_ZERO,0>
      Strategy: Latency
    conv2d_1_linear:
      Precision:
        result: ap_fixed<10,4>
    dense_4:
      Precision:
        accum: ap_fixed<14,2,AP_SAT,AP_TRN,0>
        bias: ap_fixed<9,1,AP_SAT_ZERO,AP_RND,0>
        result: ap_fixed<11,5,AP_SAT_SYM,AP_RND_CONV,0>
        weight: ap_fixed<11,2,AP_WRAP,AP_RND,1>
      Strategy: Latency
    dense_4_linear:
      Precision:
        result: ap_fixed<11,5,AP_SAT_SYM,AP_RND_CONV,0>
    flatten_3:
      Precision:
        result: ap_fixed<8,2,AP_SAT,AP_RND_ZERO,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<9,4,AP_SAT_ZERO,AP_RND_MIN_INF,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
KerasModel: !keras_model 'case_08/keras_model.h5'
OutputDir: case_08
ProjectName: MyModel
XilinxPart: xcku115-flvb2104-2-i
