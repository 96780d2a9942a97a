Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        param: ap_fixed<9,1,AP_RND_CONV,AP_WRAP,0>
        result: ap_fixed<5,3,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      TableSize: 2048
      Trace: true
      table_t: ap_fixed<8,3,AP_RND_CONV,AP_SAT_SYM,0>
    act4:
      Precision:
        param: ap_ufixed<8,-1,AP_RND,AP_SAT_SYM,0>
        result: ap_fixed<9,4,AP_RND_INF,AP_SAT_SYM,0>
      Trace: true
    bn1:
      Precision:
        bias: ap_fixed<7,3>
        result: ap_fixed<11,5,AP_RND_CONV,AP_WRAP,0>
        scale: ap_fixed<5,2,AP_RND_ZERO,AP_SAT_SYM,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<14,6,AP_TRN_ZERO,AP_WRAP,0>
        bias: ap_fixed<7,4,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: ap_ufixed<9,4,AP_RND,AP_SAT,0>
        weight: ap_fixed<7,4,AP_RND_CONV,AP_WRAP,0>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<12,5>
        bias: ap_fixed<11,2,AP_RND_CONV,AP_SAT_ZERO,0>
        result: ap_fixed<10,3,AP_TRN_ZERO,AP_WRAP,0>
        weight: ap_fixed<11,1,AP_RND_INF,AP_SAT_SYM,0>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    softmax6:
      Implementation: argmax
      Precision:
        accum: ap_ufixed<12,3,AP_RND_ZERO,AP_WRAP,0>
        result: ap_fixed<11,2,AP_RND,AP_SAT_SYM,0>
      TableSize: 512
      Trace: true
      exp_table_t: ap_ufixed<11,1,AP_RND_MIN_INF,AP_SAT,0>
      inv_inp_t: ap_ufixed<9,3,AP_RND_ZERO,AP_SAT,0>
      inv_table_t: ap_fixed<9,3,AP_RND,AP_SAT,0>
    x0:
      Precision:
        result: ap_fixed<12,5,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 5
OutputDir: case_15
OutputShapes:
  layer7_out:
  - 5
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
