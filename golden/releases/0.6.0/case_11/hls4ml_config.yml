Backend: Vivado
Board: null
ClockPeriod: 4
HLSConfig:
  LayerName:
    batchno_1:
      Precision:
        bias: ap_fixed<12,4>
        result: ap_fixed<9,3,AP_TRN_ZERO,AP_SAT_ZERO,0>
        scale: ap_ufixed<11,2,AP_TRN_ZERO,AP_SAT_SYM,0>
      Strategy: Latency
    batchno_3:
      Precision:
        bias: ap_fixed<12,4>
        result: ap_fixed<8,3,AP_RND_CONV,AP_SAT_SYM,0>
        scale: ap_ufixed<7,1,AP_TRN_ZERO,AP_SAT_SYM,0>
      Strategy: Latency
    dense_5:
      Precision:
        accum: ap_fixed<10,2,AP_RND_ZERO,AP_SAT,0>
        bias: ap_ufixed<7,2,AP_RND_INF,AP_WRAP,2>
        result: ap_fixed<12,3,AP_TRN,AP_SAT,0>
        weight: ap_fixed<4,0,AP_RND,AP_SAT,0>
      Strategy: Latency
    dense_5_linear:
      Precision:
        result: ap_fixed<12,3,AP_TRN,AP_SAT,0>
    in0:
      Precision:
        result: ap_fixed<9,3,AP_TRN_ZERO,AP_SAT_SYM,0>
      Strategy: Latency
    leakyre_2:
      Precision:
        result: ap_fixed<11,3,AP_TRN,AP_SAT_SYM,0>
      Strategy: Latency
    qactiva_4:
      Precision:
        result: ap_fixed<8,4,AP_RND,AP_WRAP,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_11/keras_model.h5'
OutputDir: case_11
OutputPredictions: null
ProjectName: tagger
XilinxPart: xcku115-flvb2104-2-i
