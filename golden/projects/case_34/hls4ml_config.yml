Backend: Vitis
ClockPeriod: 10
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<10,-4,AP_RND_CONV,AP_SAT_ZERO,0>
      Trace: true
    act4:
      Precision:
        result: ap_fixed<8,4,AP_TRN,AP_SAT,0>
      TableSize: 512
      Trace: true
      table_t: ap_fixed<17,4,AP_TRN_ZERO,AP_SAT_SYM,0>
    fc1:
      Precision:
        accum: ap_fixed<14,-3,AP_RND_CONV,AP_WRAP,0>
        bias: ap_fixed<12,-7,AP_RND,AP_SAT,0>
        result: ap_fixed<7,-4,AP_RND_CONV,AP_WRAP,1>
        weight: ap_fixed<5,0,AP_RND_CONV,AP_WRAP,0>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<12,14,AP_RND_ZERO,AP_SAT_SYM,0>
        bias: ap_fixed<10,14>
        result: ap_fixed<7,15,AP_TRN_ZERO,AP_SAT_ZERO,0>
        weight: ap_fixed<10,19,AP_RND_MIN_INF,AP_SAT,0>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    fc5:
      Precision:
        accum: auto
        bias: ap_fixed<9,3,AP_TRN_ZERO,AP_SAT_ZERO,0>
        result: auto
        weight: ap_fixed<9,3,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      ReuseFactor: 4
      Strategy: Resource
      Trace: true
    x0:
      Precision:
        result: ap_fixed<8,-2,AP_RND,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 5
OutputDir: case_34
OutputShapes:
  layer6_out:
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
