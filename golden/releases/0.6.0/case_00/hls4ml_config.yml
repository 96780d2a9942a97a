Backend: Vivado
Board: null
ClockPeriod: 5
HLSConfig:
  LayerName:
    dense_1:
      Precision:
        accum: ap_fixed<11,2,AP_RND_MIN_INF,AP_SAT,0>
        bias: ap_fixed<9,3,AP_TRN_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<7,3,AP_RND,AP_WRAP,0>
        weight: ap_fixed<8,3,AP_RND_CONV,AP_SAT,0>
      ReuseFactor: 2
      Strategy: Resource
    dense_1_linear:
      Precision:
        result: ap_fixed<7,3,AP_RND,AP_WRAP,0>
    dense_4:
      Precision:
        accum: ap_fixed<12,2,AP_RND_CONV,AP_SAT,0>
        bias: ap_fixed<12,2,AP_RND_CONV,AP_WRAP,3>
        result: ap_fixed<9,3,AP_TRN_ZERO,AP_SAT_ZERO,0>
        weight: ap_fixed<11,4,AP_RND,AP_SAT,0>
      Strategy: Latency
    dense_4_linear:
      Precision:
        result: ap_fixed<9,3,AP_TRN_ZERO,AP_SAT_ZERO,0>
    elu_3:
      Precision:
        result: ap_fixed<8,3,AP_RND,AP_SAT,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<9,4,AP_RND,AP_WRAP,0>
      Strategy: Latency
    leakyre_2:
      Precision:
        result: ap_fixed<12,3>
      Strategy: Latency
    thresho_5:
      Precision:
        result: ap_ufixed<8,2,AP_RND_INF,AP_SAT_SYM,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputData: null
KerasModel: !keras_model 'case_00/keras_model.h5'
OutputDir: case_00
OutputPredictions: null
ProjectName: myproject
XilinxPart: xcku115-flvb2104-2-i
