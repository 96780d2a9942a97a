Backend: Vivado
Board: null
ClockPeriod: 10
HLSConfig:
  LayerName:
    conv1d_1:
      Precision:
        accum: ap_fixed<10,2,AP_RND_ZERO,AP_SAT,0>
        bias: ap_fixed<7,1,AP_RND_INF,AP_SAT_ZERO,0>
        result: ap_fixed<10,4>
        weight: ap_fixed<9,2,AP_RND,AP_WRAP,0>
      Strategy: Latency
    conv1d_1_linear:
      Precision:
        result: ap_fixed<10,4>
    in0:
      Precision:
        result: ap_fixed<7,2,AP_TRN,AP_SAT_SYM,0>
      Strategy: Latency
    maxpool_4:
      Precision:
        result: ap_fixed<7,3,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      Strategy: Latency
    reshape_2:
      Precision:
        result: ap_fixed<10,4>
      Strategy: Latency
    separab_3:
      Precision:
        result: ap_fixed<9,1,AP_RND,AP_SAT_ZERO,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputData: null
KerasModel: !keras_model 'case_14/keras_model.h5'
OutputDir: case_14
OutputPredictions: null
ProjectName: hls_top
XilinxPart: xcku115-flvb2104-2-i
