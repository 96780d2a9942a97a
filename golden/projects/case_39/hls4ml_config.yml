Backend: Vivado
ClockPeriod: 10
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        param: ap_ufixed<6,2,AP_RND_INF,AP_SAT_ZERO,0>
        result: ap_fixed<9,3,AP_RND,AP_WRAP,3>
      TableSize: 256
      Trace: true
      table_t: ap_fixed<12,3,AP_TRN_ZERO,AP_SAT_SYM,0>
    act4:
      Precision:
        param: ap_ufixed<11,1,AP_TRN_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<5,4,AP_RND_ZERO,AP_SAT,0>
      Trace: true
    bn1:
      Precision:
        bias: ap_fixed<11,2,AP_RND_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<5,4,AP_RND_ZERO,AP_SAT,0>
        scale: ap_fixed<7,3,AP_RND_CONV,AP_WRAP,1>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<7,4,AP_RND_MIN_INF,AP_WRAP,0>
        bias: ap_fixed<9,2,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: ap_fixed<5,4,AP_RND_MIN_INF,AP_WRAP,3>
        weight: ap_fixed<12,4,AP_RND_ZERO,AP_SAT_ZERO,0>
      ReuseFactor: 3
      Strategy: Latency
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<13,5,AP_TRN,AP_SAT,0>
        bias: ap_fixed<9,2,AP_RND_INF,AP_WRAP,0>
        result: ap_fixed<11,3,AP_RND,AP_WRAP,0>
        weight: ap_fixed<12,0,AP_RND_INF,AP_WRAP,1>
      ReuseFactor: 6
      Strategy: Resource
      Trace: true
    softmax6:
      Implementation: argmax
      Precision:
        accum: ap_ufixed<11,2,AP_RND_INF,AP_WRAP,0>
        result: ap_ufixed<12,1,AP_TRN_ZERO,AP_SAT,0>
      TableSize: 512
      Trace: true
      exp_table_t: ap_fixed<12,2,AP_RND,AP_SAT,0>
      inv_inp_t: ap_ufixed<13,3,AP_RND,AP_SAT,0>
      inv_table_t: ap_ufixed<13,2,AP_TRN,AP_SAT,0>
    x0:
      Precision:
        result: ap_fixed<12,3,AP_TRN,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 9
OutputDir: case_39
OutputShapes:
  layer7_out:
  - 4
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
