Backend: Vivado
ClockPeriod: 4
HLSConfig:
  LayerName:
    conv1d_1:
      Precision:
        accum: ap_fixed<10,2,AP_SAT,AP_TRN_ZERO,0>
        bias: ap_fixed<8,2,AP_SAT_ZERO,AP_RND_CONV,0>
        result: ap_fixed<10,4>
        weight: ap_fixed<7,3,AP_SAT,AP_RND_ZERO,0>
      Strategy: Latency
    conv1d_1_linear:
      Precision:
        result: ap_fixed<10,4>
    in0:
      Precision:
        result: ap_fixed<7,3,AP_WRAP,AP_RND_ZERO,2>
      Strategy: Latency
    maxpool_4:
      Precision:
        result: ap_fixed<9,6,AP_WRAP,AP_RND_MIN_INF,0>
      Strategy: Latency
    reshape_2:
      Precision:
        result: ap_fixed<10,4>
      Strategy: Latency
    separab_3:
      Precision:
        result: ap_fixed<8,4,AP_SAT,AP_TRN_ZERO,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
KerasModel: !keras_model 'case_16/keras_model.h5'
OutputDir: case_16
ProjectName: tagger
XilinxPart: xcku115-flvb2104-2-i
