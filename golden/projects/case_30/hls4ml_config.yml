Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_ufixed<6,3,AP_RND_ZERO,AP_SAT,0>
      Trace: true
    act4:
      Precision:
        result: ap_ufixed<6,0,AP_RND,AP_SAT_ZERO,0>
      Trace: true
    act6:
      Precision:
        result: ap_fixed<10,3,AP_TRN,AP_WRAP,2>
      TableSize: 128
      Trace: true
      table_t: ap_fixed<15,3,AP_TRN_ZERO,AP_SAT_ZERO,0>
    fc1:
      Precision:
        accum: ap_fixed<7,5,AP_RND,AP_WRAP,3>
        bias: ap_fixed<5,1,AP_RND_MIN_INF,AP_SAT_SYM,0>
        result: ap_fixed<12,3,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<16,2,AP_RND_ZERO,AP_SAT_ZERO,0>
        bias: ap_fixed<8,3>
        result: ap_ufixed<5,3,AP_RND_ZERO,AP_SAT_SYM,0>
        weight: ap_fixed<11,3,AP_RND_CONV,AP_WRAP,0>
      ReuseFactor: 9
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<8,4,AP_RND,AP_SAT_ZERO,0>
        bias: ap_fixed<8,3,AP_RND_CONV,AP_WRAP,3>
        result: ap_fixed<7,6,AP_RND_INF,AP_SAT_SYM,0>
        weight: ap_fixed<6,6,AP_RND_MIN_INF,AP_WRAP,3>
      ReuseFactor: 1
      Strategy: Resource
      Trace: true
    x0:
      Precision:
        result: ap_fixed<7,4,AP_RND_INF,AP_SAT_ZERO,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 5
OutputDir: case_30
OutputShapes:
  layer7_out:
  - 6
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
