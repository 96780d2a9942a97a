Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_ufixed<7,2,AP_RND_CONV,AP_SAT_ZERO,0>
      Trace: true
    act4:
      Precision:
        result: ap_fixed<8,2,AP_TRN,AP_SAT_ZERO,0>
      TableSize: 256
      Trace: true
      table_t: ap_fixed<8,2,AP_RND_MIN_INF,AP_WRAP,0>
    fc1:
      Precision:
        accum: ap_fixed<9,3>
        bias: ap_fixed<11,2,AP_RND_CONV,AP_SAT_ZERO,0>
        result: ap_fixed<12,3,AP_RND_CONV,AP_SAT_ZERO,0>
        weight: ap_fixed<8,1,AP_RND_INF,AP_WRAP,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<16,3>
        bias: ap_fixed<11,1,AP_RND_ZERO,AP_WRAP,2>
        result: ap_fixed<12,5,AP_RND_INF,AP_SAT,0>
        weight: ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<8,4>
        bias: ap_fixed<12,2,AP_RND_MIN_INF,AP_SAT_SYM,0>
        result: ap_fixed<7,3>
        weight: ap_fixed<5,2,AP_TRN_ZERO,AP_SAT_ZERO,0>
      Trace: true
    x0:
      Precision:
        result: ap_fixed<9,3,AP_TRN_ZERO,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 6
OutputDir: latency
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
