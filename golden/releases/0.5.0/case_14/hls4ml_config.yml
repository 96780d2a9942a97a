Backend: Vivado
ClockPeriod: 10
HLSConfig:
  LayerName:
    concate_2:
      Precision:
        result: ap_fixed<9,2,AP_SAT_ZERO,AP_RND,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<9,3,AP_SAT_SYM,AP_TRN_ZERO,0>
      Strategy: Latency
    in1:
      Precision:
        result: ap_fixed<12,3,AP_SAT_SYM,AP_RND_CONV,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
KerasModel: !keras_model 'case_14/keras_model.h5'
OutputDir: case_14
ProjectName: hls_top
XilinxPart: xcku115-flvb2104-2-i
