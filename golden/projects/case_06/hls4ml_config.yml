Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_ufixed<9,1,AP_RND_CONV,AP_SAT,0>
      Trace: true
    act4:
      Precision:
        result: ap_fixed<6,1,AP_RND,AP_SAT,0>
      Trace: true
    act6:
      Precision:
        result: ap_fixed<11,5,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      TableSize: 1024
      Trace: true
      table_t: ap_fixed<13,4,AP_RND_CONV,AP_SAT_ZERO,0>
    fc1:
      Precision:
        accum: ap_fixed<9,6,AP_RND_CONV,AP_SAT,0>
        bias: ap_fixed<6,2,AP_RND_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<7,6,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<9,2,AP_RND_INF,AP_WRAP,0>
        bias: ap_fixed<8,2,AP_RND_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<9,3,AP_TRN,AP_SAT_ZERO,0>
        weight: ap_fixed<8,4,AP_RND_INF,AP_WRAP,0>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<7,4,AP_RND,AP_SAT_ZERO,0>
        bias: ap_fixed<8,1,AP_RND_CONV,AP_SAT_ZERO,0>
        result: ap_fixed<7,6,AP_RND_INF,AP_WRAP,0>
        weight: ap_fixed<5,5,AP_TRN_ZERO,AP_SAT_ZERO,0>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    x0:
      Precision:
        result: ap_fixed<9,3,AP_RND,AP_SAT_SYM,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 8
OutputDir: case_06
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
  WriteWeightsTxt: false
