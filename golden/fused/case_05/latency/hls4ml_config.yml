Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<7,3,AP_RND,AP_SAT_SYM,0>
      Trace: true
    act4:
      Precision:
        result: ap_ufixed<12,3,AP_RND,AP_SAT_SYM,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<10,3,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<9,1,AP_RND_CONV,AP_SAT,0>
        result: ap_fixed<5,3,AP_RND_CONV,AP_WRAP,2>
        weight: ap_fixed<9,1,AP_TRN,AP_SAT,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<10,5,AP_RND_CONV,AP_WRAP,2>
        bias: ap_fixed<12,3,AP_RND_INF,AP_SAT_SYM,0>
        result: ap_fixed<8,3,AP_RND,AP_SAT_SYM,0>
        weight: ap_fixed<8,3,AP_RND_ZERO,AP_WRAP,0>
      Trace: true
    x0:
      Precision:
        result: ap_fixed<8,5,AP_RND,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 11
OutputDir: latency
OutputShapes:
  layer5_out:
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
