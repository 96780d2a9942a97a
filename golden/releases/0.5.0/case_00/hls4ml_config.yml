Backend: Vivado
ClockPeriod: 4
HLSConfig:
  LayerName:
    dense_1:
      Precision:
        accum: ap_fixed<12,2,AP_SAT,AP_RND_ZERO,0>
        bias: ap_fixed<11,1,AP_SAT,AP_TRN,0>
        result: ap_fixed<7,3,AP_WRAP,AP_RND,0>
        weight: ap_fixed<7,4,AP_SAT,AP_TRN_ZERO,0>
      ReuseFactor: 18
      Strategy: Resource
    dense_1_linear:
      Precision:
        result: ap_fixed<7,3,AP_WRAP,AP_RND,0>
    dense_4:
      Precision:
        accum: ap_fixed<12,2,AP_SAT,AP_RND_INF,0>
        bias: ap_fixed<9,2,AP_WRAP,AP_RND_MIN_INF,3>
        result: ap_fixed<9,3,AP_SAT,AP_RND_MIN_INF,0>
        weight: ap_fixed<8,2,AP_WRAP,AP_RND_INF,2>
      Strategy: Latency
    dense_4_linear:
      Precision:
        result: ap_fixed<9,3,AP_SAT,AP_RND_MIN_INF,0>
    elu_3:
      Precision:
        result: ap_fixed<8,3,AP_SAT,AP_RND,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<9,2>
      Strategy: Latency
    leakyre_2:
      Precision:
        result: ap_fixed<12,3>
      Strategy: Latency
    thresho_5:
      Precision:
        result: ap_fixed<9,4,AP_WRAP,AP_RND_CONV,1>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
KerasModel: !keras_model 'case_00/keras_model.h5'
OutputDir: case_00
ProjectName: myproject
XilinxPart: xcku115-flvb2104-2-i
