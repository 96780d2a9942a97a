Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<6,2,AP_RND_MIN_INF,AP_SAT,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<9,3,AP_TRN_ZERO,AP_SAT_SYM,0>
        bias: ap_fixed<6,1,AP_RND,AP_WRAP,0>
        result: ap_fixed<4,4,AP_RND_INF,AP_SAT,0>
        weight: ap_fixed<3,2,AP_RND,AP_SAT_SYM,0>
      ReuseFactor: 5
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<6,3,AP_RND_ZERO,AP_WRAP,2>
        bias: ap_fixed<4,2,AP_TRN_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<4,4,AP_TRN,AP_SAT_ZERO,0>
        weight: ap_fixed<3,2,AP_RND_MIN_INF,AP_SAT_SYM,0>
      ReuseFactor: 3
      Strategy: Latency
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<8,4,AP_RND_ZERO,AP_SAT,0>
        bias: ap_fixed<5,2,AP_RND_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<4,4,AP_TRN_ZERO,AP_SAT,0>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    sign4:
      Precision: {}
      Trace: true
    x0:
      Precision:
        result: ap_fixed<5,3,AP_RND_MIN_INF,AP_WRAP,2>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 5
OutputDir: case_08
OutputShapes:
  layer6_out:
  - 8
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
