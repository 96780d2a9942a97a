Backend: Vitis
ClockPeriod: 10
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        param: ap_fixed<31,1,AP_RND_MIN_INF,AP_WRAP,1>
        result: ap_fixed<37,4,AP_TRN,AP_SAT_ZERO,0>
      Trace: true
    act4:
      Precision:
        result: ap_fixed<33,3,AP_RND_CONV,AP_SAT_SYM,0>
      TableSize: 512
      Trace: true
      table_t: ap_fixed<15,2,AP_TRN,AP_SAT_SYM,0>
    fc1:
      Precision:
        accum: auto
        bias: ap_fixed<35,2,AP_RND_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<35,4,AP_RND,AP_WRAP,1>
        weight: ap_fixed<40,3,AP_TRN_ZERO,AP_WRAP,2>
      ReuseFactor: 35
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: auto
        bias: ap_fixed<40,3,AP_TRN,AP_SAT,0>
        result: ap_fixed<37,3,AP_RND_ZERO,AP_SAT_ZERO,0>
        weight: ap_fixed<35,1,AP_RND_ZERO,AP_SAT,0>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    x0:
      Precision:
        result: ap_fixed<38,4,AP_RND_INF,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 5
OutputDir: case_09
OutputShapes:
  layer5_out:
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
