Backend: Vitis
ClockPeriod: 10
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    activat_2:
      Precision:
        result: ap_ufixed<9,2,AP_RND_CONV,AP_SAT,0>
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
        accum: ap_fixed<13,2,AP_RND,AP_SAT,0>
        bias: ap_fixed<10,0,AP_RND,AP_SAT_ZERO,0>
        result: ap_fixed<9,4,AP_RND_ZERO,AP_WRAP,3>
        weight: ap_fixed<9,0,AP_TRN_ZERO,AP_WRAP,0>
      Strategy: Latency
    conv2d_1_linear:
      Precision:
        result: ap_fixed<9,4,AP_RND_ZERO,AP_WRAP,3>
    conv2d_3:
      Precision:
        accum: ap_fixed<11,2,AP_RND_ZERO,AP_SAT,0>
        bias: ap_fixed<12,2,AP_RND_MIN_INF,AP_WRAP,0>
        result: ap_fixed<12,2,AP_RND_INF,AP_SAT,0>
        weight: ap_fixed<8,1,AP_RND_CONV,AP_SAT_ZERO,0>
      ReuseFactor: 6
      Strategy: Resource
    conv2d_3_linear:
      Precision:
        result: ap_fixed<12,2,AP_RND_INF,AP_SAT,0>
    dense_7:
      Precision:
        accum: ap_fixed<12,2,AP_RND_MIN_INF,AP_SAT,0>
        bias: ap_fixed<8,0,AP_RND_INF,AP_SAT,0>
        result: ap_ufixed<11,3,AP_TRN,AP_WRAP,3>
        weight: ap_fixed<10,2,AP_RND_MIN_INF,AP_WRAP,0>
      Strategy: Latency
    dense_7_linear:
      Precision:
        result: ap_ufixed<11,3,AP_TRN,AP_WRAP,3>
    flatten_6:
      Precision:
        result: ap_fixed<10,4,AP_RND_CONV,AP_WRAP,1>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<7,4,AP_RND_INF,AP_SAT,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputData: null
KerasModel: !keras_model 'case_05/keras_model.keras'
OutputDir: case_05
OutputPredictions: null
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  WriteTar: false
  WriteWeightsTxt: true
