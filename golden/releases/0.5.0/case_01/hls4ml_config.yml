Backend: Vivado
ClockPeriod: 5
HLSConfig:
  LayerName:
    activat_1:
      Precision:
        result: ap_fixed<7,3,AP_WRAP,AP_RND_MIN_INF,0>
      Strategy: Latency
      table_size: 512
      table_t: ap_fixed<13,4,AP_RND_ZERO,AP_SAT,0>
    activat_3:
      Precision:
        result: ap_fixed<13,2>
      Strategy: Latency
    activat_5:
      Precision:
        result: ap_fixed<10,3,AP_SAT,AP_RND_MIN_INF,0>
      Strategy: Latency
      table_size: 512
      table_t: ap_fixed<11,4,AP_RND_ZERO,AP_SAT,0>
    batchno_2:
      Precision:
        bias: ap_fixed<12,4>
        result: ap_fixed<11,3,AP_SAT_ZERO,AP_TRN_ZERO,0>
        scale: ap_fixed<9,5,AP_SAT_SYM,AP_RND_INF,0>
      Strategy: Latency
    dense_4:
      Precision:
        accum: ap_fixed<12,2,AP_SAT,AP_RND_CONV,0>
        bias: ap_fixed<8,1,AP_SAT_SYM,AP_RND_ZERO,0>
        result: ap_fixed<12,3>
        weight: ap_fixed<11,4,AP_SAT_SYM,AP_RND_ZERO,0>
      ReuseFactor: 2
      Strategy: Resource
    dense_4_linear:
      Precision:
        result: ap_fixed<12,3>
    in0:
      Precision:
        result: ap_fixed<7,2,AP_SAT_ZERO,AP_RND_MIN_INF,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Resource
IOType: io_parallel
KerasModel: !keras_model 'case_01/keras_model.h5'
OutputDir: case_01
ProjectName: tagger
XilinxPart: xcku115-flvb2104-2-i
