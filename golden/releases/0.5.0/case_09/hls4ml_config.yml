Backend: Vivado
ClockPeriod: 10
HLSConfig:
  LayerName:
    conv2d_2:
      Precision:
        accum: ap_fixed<12,2,AP_SAT,AP_RND_ZERO,0>
        bias: ap_fixed<9,-1,AP_SAT,AP_RND_CONV,0>
        result: ap_fixed<12,5,AP_SAT_SYM,AP_RND_MIN_INF,0>
        weight: ap_fixed<7,1,AP_SAT_SYM,AP_RND_INF,0>
      ReuseFactor: 4
      Strategy: Resource
    conv2d_2_linear:
      Precision:
        result: ap_fixed<12,5,AP_SAT_SYM,AP_RND_MIN_INF,0>
    in0:
      Precision:
        result: ap_fixed<12,3,AP_SAT_SYM,AP_RND_MIN_INF,0>
      Strategy: Latency
    maxpool_3:
      Precision:
        result: ap_fixed<8,3,AP_SAT_SYM,AP_RND,0>
      Strategy: Latency
    zeropad_1:
      Precision:
        result: ap_fixed<7,4,AP_SAT_SYM,AP_RND_CONV,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
KerasModel: !keras_model 'case_09/keras_model.h5'
OutputDir: case_09
ProjectName: hls_top
XilinxPart: xcku115-flvb2104-2-i
