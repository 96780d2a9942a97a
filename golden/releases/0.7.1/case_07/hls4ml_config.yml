Backend: Vivado
ClockPeriod: 5
HLSConfig:
  LayerName:
    average_2:
      Precision:
        result: ap_ufixed<10,0,AP_RND_MIN_INF,AP_WRAP,3>
      Strategy: Latency
    conv1d_1:
      Precision:
        accum: ap_fixed<11,2,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<10,2,AP_RND_CONV,AP_SAT,0>
        result: ap_fixed<9,3,AP_RND,AP_SAT,0>
        weight: ap_fixed<10,1,AP_RND_CONV,AP_WRAP,0>
      Strategy: Latency
    conv1d_1_linear:
      Precision:
        result: ap_fixed<9,3,AP_RND,AP_SAT,0>
    in0:
      Precision:
        result: ap_fixed<7,3,AP_TRN_ZERO,AP_SAT_ZERO,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_07/keras_model.h5'
OutputDir: case_07
OutputPredictions: null
Part: xcku115-flvb2104-2-i
ProjectName: net_v2
