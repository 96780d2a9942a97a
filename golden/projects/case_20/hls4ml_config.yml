Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<4,2,AP_RND_ZERO,AP_SAT_ZERO,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<9,3,AP_RND_CONV,AP_WRAP,2>
        bias: ap_fixed<6,2,AP_TRN_ZERO,AP_WRAP,1>
        result: ap_fixed<5,5,AP_RND_INF,AP_SAT,0>
        weight: ap_fixed<5,2,AP_RND_ZERO,AP_SAT_ZERO,0>
      ReuseFactor: 1
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<10,3,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<3,1,AP_RND,AP_SAT,0>
        result: ap_fixed<4,3,AP_RND_INF,AP_SAT,0>
        weight: ap_fixed<6,1,AP_RND_MIN_INF,AP_WRAP,3>
      ReuseFactor: 11
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<9,4,AP_RND,AP_SAT_ZERO,0>
        bias: ap_fixed<6,2,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: ap_fixed<4,4,AP_RND_CONV,AP_WRAP,0>
      ReuseFactor: 90
      Strategy: Resource
      Trace: true
    sign4:
      Precision: {}
      Trace: true
    x0:
      Precision:
        result: ap_fixed<5,3,AP_RND,AP_SAT_ZERO,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 5
OutputDir: case_20
OutputShapes:
  layer6_out:
  - 10
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
