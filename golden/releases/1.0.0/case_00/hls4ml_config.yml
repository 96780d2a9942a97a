Backend: Vivado
ClockPeriod: 10
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    dense_1:
      Precision:
        accum: ap_fixed<14,2,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<10,1,AP_RND_INF,AP_WRAP,0>
        result: ap_fixed<7,3,AP_RND,AP_WRAP,0>
        weight: ap_fixed<12,3,AP_RND,AP_SAT_SYM,0>
      ReuseFactor: 3
      Strategy: Resource
    dense_1_linear:
      Precision:
        result: ap_fixed<7,3,AP_RND,AP_WRAP,0>
    dense_4:
      Precision:
        accum: ap_fixed<13,2,AP_RND_CONV,AP_SAT,0>
        bias: ap_fixed<10,0,AP_RND,AP_SAT,0>
        result: ap_fixed<9,5,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        weight: ap_fixed<7,1,AP_TRN_ZERO,AP_SAT,0>
      Strategy: Latency
    dense_4_linear:
      Precision:
        result: ap_fixed<9,5,AP_RND_MIN_INF,AP_SAT_ZERO,0>
    elu_3:
      Precision:
        result: ap_fixed<8,3,AP_RND,AP_SAT,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<12,3,AP_RND_CONV,AP_WRAP,2>
      Strategy: Latency
    leakyre_2:
      Precision:
        result: ap_fixed<12,3>
      Strategy: Latency
    thresho_5:
      Precision:
        result: ap_fixed<7,2,AP_RND_CONV,AP_SAT_ZERO,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputData: null
KerasModel: !keras_model 'case_00/keras_model.keras'
OutputDir: case_00
OutputPredictions: null
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  WriteTar: false
  WriteWeightsTxt: true
