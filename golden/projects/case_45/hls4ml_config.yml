Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        param: ap_fixed<34,0,AP_RND_INF,AP_SAT_SYM,0>
        result: ap_fixed<37,3,AP_RND_CONV,AP_SAT,0>
      Trace: true
    act4:
      Precision:
        result: ap_fixed<31,2,AP_RND_ZERO,AP_WRAP,1>
      Trace: true
    fc1:
      Precision:
        accum: auto
        bias: ap_fixed<34,1,AP_RND_CONV,AP_WRAP,3>
        result: ap_fixed<39,3,AP_RND_MIN_INF,AP_WRAP,1>
        weight: ap_fixed<35,2,AP_RND_ZERO,AP_WRAP,2>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    fc3:
      Precision:
        accum: auto
        bias: ap_fixed<35,2,AP_TRN,AP_SAT,0>
        result: ap_fixed<40,4,AP_TRN,AP_SAT_ZERO,0>
        weight: ap_ufixed<38,3,AP_RND_INF,AP_SAT,0>
      ReuseFactor: 35
      Strategy: Resource
      Trace: true
    x0:
      Precision:
        result: ap_fixed<32,3,AP_RND_CONV,AP_SAT_ZERO,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 4
OutputDir: case_45
OutputShapes:
  layer5_out:
  - 5
Part: xcvu13p-flga2577-2-e
ProjectName: jet_tagger
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
