Backend: Vivado
Board: null
ClockPeriod: 10
HLSConfig:
  LayerName:
    batchno_1:
      Precision:
        bias: ap_fixed<12,4>
        result: ap_fixed<4,2,AP_RND,AP_SAT,0>
        scale: ap_ufixed<7,2,AP_TRN,AP_SAT_ZERO,0>
      Strategy: Latency
    batchno_3:
      Precision:
        bias: ap_fixed<12,4>
        result: ap_fixed<12,3,AP_RND,AP_SAT_SYM,0>
        scale: ap_ufixed<11,0,AP_TRN_ZERO,AP_SAT_ZERO,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<11,3,AP_RND_CONV,AP_SAT_ZERO,0>
      Strategy: Latency
    qactiva_4:
      Precision:
        result: ap_fixed<12,3,AP_RND_ZERO,AP_SAT,0>
      Strategy: Latency
    qdense_2:
      Precision:
        accum: ap_fixed<13,5,AP_RND,AP_SAT,0>
        result: ap_fixed<6,5>
      Strategy: Latency
    qdense_2_linear:
      Precision:
        result: ap_fixed<6,5>
    qdense_5:
      Precision:
        accum: ap_fixed<14,4,AP_TRN_ZERO,AP_WRAP,1>
        result: ap_fixed<8,4,AP_RND,AP_SAT_SYM,0>
      Strategy: Latency
    qdense_5_linear:
      Precision:
        result: ap_fixed<8,4,AP_RND,AP_SAT_SYM,0>
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputData: null
KerasModel: !keras_model 'case_04/keras_model.h5'
OutputDir: case_04
OutputPredictions: null
ProjectName: hls_top
XilinxPart: xcku115-flvb2104-2-i
