Backend: Vivado
ClockPeriod: 3.125
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_ufixed<10,2,AP_TRN,AP_SAT_ZERO,0>
      TableSize: 1024
      Trace: true
      table_t: ap_fixed<15,3,AP_RND_MIN_INF,AP_SAT,0>
    act4:
      Precision:
        result: ap_fixed<12,1,AP_RND_INF,AP_SAT_ZERO,0>
      TableSize: 256
      Trace: true
      table_t: ap_fixed<16,1,AP_RND,AP_SAT_ZERO,0>
    fc1:
      Precision:
        accum: ap_fixed<10,3,AP_RND,AP_SAT_ZERO,0>
        bias: ap_fixed<9,3,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: ap_ufixed<11,3,AP_RND_CONV,AP_SAT_SYM,0>
        weight: ap_fixed<12,1,AP_RND_ZERO,AP_WRAP,3>
      ReuseFactor: 10
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<14,5,AP_TRN_ZERO,AP_WRAP,0>
        bias: ap_fixed<10,3,AP_RND_MIN_INF,AP_WRAP,2>
        result: ap_fixed<10,3,AP_RND_MIN_INF,AP_SAT_SYM,0>
        weight: ap_fixed<9,2,AP_RND_INF,AP_SAT,0>
      ReuseFactor: 3
      Strategy: Latency
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<13,3,AP_RND,AP_WRAP,2>
        bias: ap_fixed<6,2,AP_TRN,AP_SAT,0>
        result: ap_fixed<9,3,AP_RND,AP_SAT_ZERO,0>
        weight: ap_fixed<10,2,AP_RND_INF,AP_WRAP,0>
      ReuseFactor: 20
      Strategy: Resource
      Trace: true
    softmax6:
      Implementation: legacy
      Precision:
        result: ap_ufixed<11,1,AP_TRN_ZERO,AP_SAT,0>
      TableSize: 512
      Trace: true
    x0:
      Precision:
        result: ap_fixed<8,3,AP_RND_INF,AP_WRAP,3>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 8
OutputDir: case_02
OutputShapes:
  layer7_out:
  - 5
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
