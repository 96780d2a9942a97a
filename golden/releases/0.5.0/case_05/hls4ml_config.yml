Backend: Vivado
ClockPeriod: 4
HLSConfig:
  LayerName:
    batchno_1:
      Precision:
        bias: ap_fixed<12,4>
        result: ap_fixed<4,2,AP_SAT,AP_RND,0>
        scale: ap_fixed<8,3,AP_SAT_ZERO,AP_RND_CONV,0>
      Strategy: Latency
    batchno_3:
      Precision:
        bias: ap_fixed<12,4>
        result: ap_fixed<10,3,AP_SAT_SYM,AP_RND_ZERO,0>
        scale: ap_fixed<8,1,AP_SAT,AP_RND_MIN_INF,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<11,2,AP_SAT_SYM,AP_RND_MIN_INF,0>
      Strategy: Latency
    qactiva_4:
      Precision:
        result: ap_fixed<9,2,AP_SAT,AP_TRN,0>
      Strategy: Latency
    qdense_2:
      Precision:
        accum: ap_fixed<12,4,AP_WRAP,AP_RND_ZERO,1>
        result: ap_fixed<6,5>
      Strategy: Latency
    qdense_2_linear:
      Precision:
        result: ap_fixed<6,5>
    qdense_5:
      Precision:
        accum: ap_fixed<11,3,AP_SAT_ZERO,AP_RND,0>
        result: ap_fixed<9,4,AP_SAT_ZERO,AP_RND_ZERO,0>
      Strategy: Latency
    qdense_5_linear:
      Precision:
        result: ap_fixed<9,4,AP_SAT_ZERO,AP_RND_ZERO,0>
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
KerasModel: !keras_model 'case_05/keras_model.h5'
OutputDir: case_05
ProjectName: myproject
XilinxPart: xcku115-flvb2104-2-i
