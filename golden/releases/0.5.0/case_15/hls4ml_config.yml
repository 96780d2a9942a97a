Backend: Vivado
ClockPeriod: 10
HLSConfig:
  LayerName:
    activat_2:
      Precision:
        result: ap_fixed<16,6>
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
        accum: ap_fixed<12,2,AP_SAT,AP_RND_MIN_INF,0>
        bias: ap_fixed<7,2,AP_SAT,AP_RND_CONV,0>
        result: ap_fixed<10,3,AP_SAT_ZERO,AP_RND,0>
        weight: ap_fixed<9,1,AP_SAT_ZERO,AP_TRN,0>
      Strategy: Latency
    conv2d_1_linear:
      Precision:
        result: ap_fixed<10,3,AP_SAT_ZERO,AP_RND,0>
    conv2d_3:
      Precision:
        accum: ap_fixed<14,2,AP_SAT,AP_RND,0>
        bias: ap_fixed<8,1,AP_WRAP,AP_RND,3>
        result: ap_fixed<7,5,AP_WRAP,AP_RND,2>
        weight: ap_fixed<9,1,AP_WRAP,AP_TRN_ZERO,2>
      ReuseFactor: 6
      Strategy: Resource
    conv2d_3_linear:
      Precision:
        result: ap_fixed<7,5,AP_WRAP,AP_RND,2>
    dense_7:
      Precision:
        accum: ap_fixed<14,2,AP_SAT,AP_TRN,0>
        bias: ap_fixed<10,1,AP_SAT,AP_RND,0>
        result: ap_fixed<7,3,AP_SAT,AP_RND_INF,0>
        weight: ap_fixed<10,2,AP_WRAP,AP_TRN_ZERO,1>
      Strategy: Latency
    dense_7_linear:
      Precision:
        result: ap_fixed<7,3,AP_SAT,AP_RND_INF,0>
    flatten_6:
      Precision:
        result: ap_fixed<12,4,AP_SAT,AP_TRN,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<11,3,AP_WRAP,AP_RND_MIN_INF,1>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
KerasModel: !keras_model 'case_15/keras_model.h5'
OutputDir: case_15
ProjectName: myproject
XilinxPart: xcku115-flvb2104-2-i
