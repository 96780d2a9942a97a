Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        param: ap_fixed<5,0,AP_TRN_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<10,3,AP_RND,AP_SAT_SYM,0>
      TableSize: 64
      Trace: true
      table_t: ap_fixed<16,3,AP_RND_CONV,AP_WRAP,0>
    act4:
      Precision:
        param: ap_fixed<12,2,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: ap_fixed<8,3,AP_RND_CONV,AP_WRAP,0>
      Trace: true
    bn1:
      Precision:
        bias: ap_ufixed<8,1,AP_RND_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<6,3,AP_RND_ZERO,AP_WRAP,2>
        scale: ap_fixed<10,3,AP_TRN,AP_SAT_SYM,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<16,5,AP_RND_ZERO,AP_SAT_SYM,0>
        bias: ap_fixed<5,1,AP_RND,AP_SAT,0>
        result: ap_fixed<5,4,AP_RND_CONV,AP_SAT,0>
        weight: ap_fixed<12,2,AP_RND,AP_SAT_SYM,0>
      ReuseFactor: 3
      Strategy: Latency
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<15,3,AP_RND_CONV,AP_WRAP,0>
        bias: ap_fixed<12,0,AP_TRN,AP_SAT_ZERO,0>
        result: ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        weight: ap_fixed<8,2,AP_RND_CONV,AP_WRAP,1>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    softmax6:
      Implementation: argmax
      Precision:
        accum: ap_fixed<14,3,AP_RND,AP_SAT,0>
        result: ap_fixed<13,2,AP_RND,AP_SAT_SYM,0>
      TableSize: 128
      Trace: true
      exp_table_t: ap_ufixed<7,1,AP_RND,AP_SAT,0>
      inv_inp_t: ap_ufixed<10,3,AP_RND_INF,AP_SAT,0>
      inv_table_t: ap_ufixed<10,2,AP_RND_MIN_INF,AP_SAT,0>
    x0:
      Precision:
        result: ap_fixed<7,3,AP_RND_CONV,AP_WRAP,1>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 6
OutputDir: case_03
OutputShapes:
  layer7_out:
  - 4
Part: xcvu13p-flga2577-2-e
ProjectName: jet_tagger
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
