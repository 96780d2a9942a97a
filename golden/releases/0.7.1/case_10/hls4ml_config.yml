Backend: Vitis
ClockPeriod: 4
HLSConfig:
  LayerName:
    conv1d_1:
      Precision:
        accum: ap_fixed<10,2,AP_RND_MIN_INF,AP_SAT,0>
        bias: ap_fixed<11,2,AP_TRN,AP_SAT_SYM,0>
        result: ap_fixed<10,4>
        weight: ap_fixed<9,4,AP_RND_CONV,AP_SAT_SYM,0>
      Strategy: Latency
    conv1d_1_linear:
      Precision:
        result: ap_fixed<10,4>
    in0:
      Precision:
        result: ap_fixed<8,2,AP_TRN,AP_SAT_SYM,0>
      Strategy: Latency
    maxpool_4:
      Precision:
        result: ap_fixed<12,3,AP_RND_ZERO,AP_WRAP,3>
      Strategy: Latency
    reshape_2:
      Precision:
        result: ap_fixed<10,4>
      Strategy: Latency
    separab_3:
      Precision:
        result: ap_fixed<7,5,AP_RND_ZERO,AP_WRAP,2>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputData: null
KerasModel: !keras_model 'case_10/keras_model.h5'
OutputDir: case_10
OutputPredictions: null
Part: xcku115-flvb2104-2-i
ProjectName: myproject
