Backend: Vivado
Board: null
ClockPeriod: 5
HLSConfig:
  LayerName:
    conv1d_1:
      Precision:
        accum: ap_fixed<14,2,AP_RND_CONV,AP_SAT,0>
        bias: ap_ufixed<8,0,AP_TRN_ZERO,AP_SAT,0>
        result: ap_fixed<7,3,AP_TRN_ZERO,AP_SAT,0>
        weight: ap_fixed<12,1,AP_RND_ZERO,AP_SAT_SYM,0>
      ReuseFactor: 3
      Strategy: Resource
    conv1d_1_linear:
      Precision:
        result: ap_fixed<7,3,AP_TRN_ZERO,AP_SAT,0>
    conv1d_2:
      Precision:
        accum: ap_fixed<14,2,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<9,2,AP_RND_MIN_INF,AP_SAT_SYM,0>
        result: ap_fixed<9,3,AP_RND_MIN_INF,AP_SAT,0>
        weight: ap_fixed<12,4,AP_RND_CONV,AP_WRAP,2>
      ReuseFactor: 3
      Strategy: Resource
    conv1d_2_linear:
      Precision:
        result: ap_fixed<9,3,AP_RND_MIN_INF,AP_SAT,0>
    globala_3:
      Precision:
        result: ap_fixed<9,2,AP_RND,AP_WRAP,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<7,4,AP_RND_ZERO,AP_WRAP,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_08/keras_model.h5'
OutputDir: case_08
OutputPredictions: null
ProjectName: MyModel
XilinxPart: xcku115-flvb2104-2-i
