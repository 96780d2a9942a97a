Backend: Vivado
ClockPeriod: 10
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    conv1d_1:
      Precision:
        accum: ap_fixed<13,2,AP_RND,AP_SAT,0>
        bias: ap_fixed<8,-2,AP_RND_INF,AP_SAT,0>
        result: ap_fixed<10,4>
        weight: ap_ufixed<12,1,AP_TRN,AP_SAT,0>
      Strategy: Latency
    conv1d_1_linear:
      Precision:
        result: ap_fixed<10,4>
    in0:
      Precision:
        result: ap_fixed<9,2,AP_RND_INF,AP_SAT_ZERO,0>
      Strategy: Latency
    maxpool_4:
      Precision:
        result: ap_fixed<7,4,AP_TRN_ZERO,AP_WRAP,3>
      Strategy: Latency
    reshape_2:
      Precision:
        result: ap_fixed<10,4>
      Strategy: Latency
    separab_3:
      Precision:
        result: ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0>
      Strategy: Latency
    separab_3_depthwise:
      Precision:
        result: ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0>
      Strategy: Latency
    separab_3_pointwise:
      Precision:
        result: ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0>
      Strategy: Latency
  Model:
    BitExact: null
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputData: null
InputShapes:
  in0:
  - 19
  - 2
KerasModel: !keras_model 'case_04/keras_model.keras'
OutputDir: case_04
OutputPredictions: null
OutputShapes:
  layer7_out:
  - 1
  - 1
  - 3
Part: xcvu13p-flga2577-2-e
ProjectName: hls_top
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
