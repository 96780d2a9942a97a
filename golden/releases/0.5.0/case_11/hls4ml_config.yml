Backend: Vivado
ClockPeriod: 10
HLSConfig:
  LayerName:
    conv1d_1:
      Precision:
        accum: ap_fixed<14,2,AP_SAT,AP_RND_MIN_INF,0>
        bias: ap_fixed<8,1,AP_WRAP,AP_RND_INF,0>
        result: ap_fixed<11,3,AP_WRAP,AP_RND_INF,0>
        weight: ap_fixed<7,2,AP_SAT,AP_RND_CONV,0>
      ReuseFactor: 3
      Strategy: Resource
    conv1d_1_linear:
      Precision:
        result: ap_fixed<11,3,AP_WRAP,AP_RND_INF,0>
    in0:
      Precision:
        result: ap_fixed<11,3,AP_SAT_ZERO,AP_RND_CONV,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
KerasModel: !keras_model 'case_11/keras_model.h5'
OutputDir: case_11
ProjectName: tagger
XilinxPart: xcku115-flvb2104-2-i
