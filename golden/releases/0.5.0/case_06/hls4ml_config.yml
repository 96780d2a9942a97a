Backend: Vivado
ClockPeriod: 4
HLSConfig:
  LayerName:
    dense_3:
      Precision:
        accum: ap_fixed<13,2,AP_SAT,AP_RND_ZERO,0>
        bias: ap_fixed<7,2,AP_SAT_SYM,AP_RND_MIN_INF,0>
        result: ap_fixed<10,3,AP_WRAP,AP_RND_MIN_INF,0>
        weight: ap_fixed<12,4,AP_SAT_ZERO,AP_RND_INF,0>
      Strategy: Latency
    dense_3_linear:
      Precision:
        result: ap_fixed<10,3,AP_WRAP,AP_RND_MIN_INF,0>
    in0:
      Precision:
        result: ap_fixed<4,2,AP_SAT,AP_RND,0>
      Strategy: Latency
    qactiva_2:
      Precision:
        result: ap_fixed<4,2>
      Strategy: Latency
    qdense_1:
      Precision:
        accum: ap_fixed<12,5,AP_SAT_SYM,AP_TRN,0>
        result: ap_fixed<6,5>
      Strategy: Latency
    qdense_1_linear:
      Precision:
        result: ap_fixed<6,5>
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
KerasModel: !keras_model 'case_06/keras_model.h5'
OutputDir: case_06
ProjectName: tagger
XilinxPart: xcku115-flvb2104-2-i
