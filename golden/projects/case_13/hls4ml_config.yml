Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<9,3,AP_RND_INF,AP_SAT,0>
      TableSize: 100
      Trace: true
      table_t: ap_fixed<12,3,AP_RND,AP_WRAP,0>
    act4:
      Precision:
        result: ap_ufixed<6,1,AP_RND_INF,AP_SAT_ZERO,0>
      TableSize: 64
      Trace: true
      table_t: ap_fixed<13,3,AP_TRN,AP_SAT_SYM,0>
    bn3:
      Precision:
        bias: ap_fixed<9,4,AP_RND_INF,AP_SAT,0>
        result: ap_ufixed<10,2,AP_RND_MIN_INF,AP_SAT_SYM,0>
        scale: ap_fixed<9,3,AP_RND_ZERO,AP_SAT_ZERO,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<9,4,AP_RND_CONV,AP_SAT_SYM,0>
        bias: ap_fixed<8,3,AP_TRN_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<5,5,AP_TRN_ZERO,AP_SAT_SYM,0>
        weight: ap_fixed<5,3,AP_RND_ZERO,AP_SAT,0>
      ReuseFactor: 25
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<7,4,AP_RND_CONV,AP_WRAP,3>
        bias: ap_fixed<8,2,AP_RND_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        weight: ap_fixed<8,5,AP_RND_ZERO,AP_SAT,0>
      ReuseFactor: 35
      Strategy: Resource
      Trace: true
    softmax6:
      Implementation: latency
      Precision:
        result: ap_ufixed<10,1,AP_RND_MIN_INF,AP_WRAP,0>
      TableSize: 512
      Trace: true
    x0:
      Precision:
        result: ap_fixed<9,5,AP_RND,AP_WRAP,3>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 5
OutputDir: case_13
OutputShapes:
  layer7_out:
  - 7
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
