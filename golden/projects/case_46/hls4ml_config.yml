Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<8,-5,AP_RND_ZERO,AP_WRAP,0>
      Trace: true
    act4:
      Precision:
        result: ap_ufixed<7,13,AP_TRN,AP_SAT,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<7,-5,AP_RND_MIN_INF,AP_SAT,0>
        bias: ap_fixed<5,-6,AP_TRN_ZERO,AP_WRAP,2>
        result: ap_fixed<7,-3,AP_RND_CONV,AP_SAT_ZERO,0>
        weight: ap_fixed<12,0>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<11,14,AP_RND_ZERO,AP_SAT_SYM,0>
        bias: ap_fixed<5,13,AP_RND_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<5,16,AP_RND_MIN_INF,AP_SAT_SYM,0>
        weight: ap_fixed<11,19,AP_TRN,AP_WRAP,3>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    fc5:
      Precision:
        accum: auto
        bias: ap_fixed<9,1,AP_RND_CONV,AP_SAT,0>
        result: auto
        weight: ap_fixed<9,-9,AP_RND_MIN_INF,AP_SAT,0>
      ReuseFactor: 10
      Strategy: Resource
      Trace: true
    x0:
      Precision:
        result: ap_fixed<10,-3,AP_TRN,AP_SAT_SYM,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 3
OutputDir: case_46
OutputShapes:
  layer6_out:
  - 4
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: false
