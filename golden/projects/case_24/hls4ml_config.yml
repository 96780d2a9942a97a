Backend: Vivado
ClockPeriod: 10
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_ufixed<12,0,AP_RND_MIN_INF,AP_WRAP,3>
      Trace: true
    act4:
      Precision:
        result: ap_fixed<8,3,AP_TRN,AP_SAT_SYM,0>
      TableSize: 64
      Trace: true
      table_t: ap_ufixed<15,0,AP_RND_ZERO,AP_SAT,0>
    fc1:
      Precision:
        accum: ap_fixed<11,2,AP_RND_ZERO,AP_WRAP,2>
        bias: ap_fixed<5,3,AP_RND_CONV,AP_SAT_ZERO,0>
        result: ap_fixed<8,4,AP_RND_ZERO,AP_WRAP,3>
        weight: ap_ufixed<7,1,AP_RND_MIN_INF,AP_SAT,0>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<8,5,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<6,2,AP_RND_CONV,AP_WRAP,2>
        result: ap_fixed<8,3,AP_TRN_ZERO,AP_SAT_SYM,0>
        weight: ap_fixed<12,4,AP_TRN_ZERO,AP_SAT_SYM,0>
      ReuseFactor: 8
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_ufixed<14,4,AP_RND,AP_SAT_ZERO,0>
        bias: ap_fixed<5,3,AP_TRN_ZERO,AP_WRAP,0>
        result: ap_ufixed<8,1,AP_RND_ZERO,AP_SAT_SYM,0>
        weight: ap_fixed<6,4,AP_TRN_ZERO,AP_SAT,0>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    softmax6:
      Implementation: stable
      Precision:
        accum: ap_fixed<10,3,AP_TRN_ZERO,AP_SAT,0>
        result: ap_ufixed<11,1,AP_TRN_ZERO,AP_SAT_SYM,0>
      TableSize: 128
      Trace: true
      exp_table_t: ap_ufixed<7,1,AP_RND_CONV,AP_SAT,0>
      inv_inp_t: ap_ufixed<14,3,AP_RND_MIN_INF,AP_SAT,0>
      inv_table_t: ap_fixed<12,3,AP_RND_CONV,AP_SAT,0>
    x0:
      Precision:
        result: ap_ufixed<10,2,AP_RND_CONV,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 3
OutputDir: case_24
OutputShapes:
  layer7_out:
  - 8
Part: xcvu13p-flga2577-2-e
ProjectName: jet_tagger
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
