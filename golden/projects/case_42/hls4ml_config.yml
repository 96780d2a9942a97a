Backend: Vitis
ClockPeriod: 3.125
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_ufixed<7,2,AP_RND_INF,AP_SAT_ZERO,0>
      Trace: true
    act4:
      Precision:
        result: ap_fixed<12,2,AP_RND_CONV,AP_WRAP,2>
      Trace: true
    act6:
      Precision:
        result: ap_fixed<10,3,AP_RND,AP_SAT_ZERO,0>
      TableSize: 128
      Trace: true
      table_t: ap_ufixed<9,2,AP_RND,AP_SAT,0>
    fc1:
      Precision:
        accum: ap_fixed<8,3,AP_TRN,AP_SAT_ZERO,0>
        bias: ap_fixed<11,3,AP_RND_INF,AP_SAT_SYM,0>
        result: ap_fixed<7,4,AP_RND,AP_WRAP,3>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<7,4,AP_RND_INF,AP_SAT_ZERO,0>
        bias: ap_ufixed<7,3,AP_RND,AP_SAT_SYM,0>
        result: ap_fixed<7,5,AP_RND_CONV,AP_SAT,0>
        weight: ap_fixed<12,4,AP_RND_INF,AP_SAT_ZERO,0>
      ReuseFactor: 4
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<16,4,AP_RND,AP_SAT_SYM,0>
        bias: ap_fixed<11,5,AP_RND,AP_SAT_ZERO,0>
        result: ap_fixed<12,3,AP_RND_MIN_INF,AP_SAT,0>
        weight: ap_fixed<8,4,AP_RND_CONV,AP_SAT_ZERO,0>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    x0:
      Precision:
        result: ap_fixed<5,5,AP_RND_ZERO,AP_WRAP,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 8
OutputDir: case_42
OutputShapes:
  layer7_out:
  - 7
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
