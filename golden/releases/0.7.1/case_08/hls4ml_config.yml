Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerName:
    conv1d_1:
      Precision:
        accum: ap_fixed<11,2,AP_RND,AP_SAT,0>
        bias: ap_fixed<12,0,AP_RND_INF,AP_WRAP,0>
        result: ap_fixed<9,3,AP_RND_ZERO,AP_SAT_SYM,0>
        weight: ap_fixed<11,1,AP_RND_INF,AP_SAT,0>
      ReuseFactor: 3
      Strategy: Resource
    conv1d_1_linear:
      Precision:
        result: ap_fixed<9,3,AP_RND_ZERO,AP_SAT_SYM,0>
    conv1d_2:
      Precision:
        accum: ap_fixed<12,2,AP_TRN_ZERO,AP_SAT,0>
        bias: ap_fixed<12,-1>
        result: ap_fixed<9,3,AP_TRN,AP_SAT_ZERO,0>
        weight: ap_fixed<8,3,AP_TRN_ZERO,AP_SAT_SYM,0>
      ReuseFactor: 3
      Strategy: Resource
    conv1d_2_linear:
      Precision:
        result: ap_fixed<9,3,AP_TRN,AP_SAT_ZERO,0>
    globala_3:
      Precision:
        result: ap_fixed<7,2,AP_RND_INF,AP_SAT_SYM,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<11,2,AP_RND_INF,AP_WRAP,2>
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
Part: xcku115-flvb2104-2-i
ProjectName: MyModel
