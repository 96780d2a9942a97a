Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        param: ap_fixed<12,2,AP_RND_INF,AP_SAT,0>
        result: ap_fixed<5,3,AP_RND_CONV,AP_SAT_SYM,0>
      Trace: true
    act4:
      Precision:
        param: ap_ufixed<10,0,AP_RND_MIN_INF,AP_WRAP,1>
        result: ap_ufixed<5,1,AP_TRN_ZERO,AP_SAT,0>
      Trace: true
    act6:
      Precision:
        param: ap_ufixed<12,0,AP_RND,AP_WRAP,2>
        result: ap_fixed<6,3,AP_RND,AP_SAT_SYM,0>
      TableSize: 128
      Trace: true
      table_t: ap_fixed<17,5,AP_TRN,AP_SAT_SYM,0>
    fc1:
      Precision:
        accum: ap_fixed<16,3,AP_RND_MIN_INF,AP_SAT_SYM,0>
        bias: ap_fixed<12,2,AP_RND_MIN_INF,AP_WRAP,0>
        result: ap_fixed<7,5,AP_RND_INF,AP_SAT_SYM,0>
        weight: ap_fixed<11,2,AP_RND,AP_SAT,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<16,3,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<5,0,AP_RND_CONV,AP_WRAP,0>
        result: ap_fixed<6,3,AP_RND_ZERO,AP_SAT_SYM,0>
        weight: ap_fixed<6,2,AP_TRN_ZERO,AP_WRAP,0>
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<9,5,AP_RND_CONV,AP_WRAP,0>
        bias: ap_fixed<11,2,AP_RND_MIN_INF,AP_SAT_SYM,0>
        result: ap_fixed<9,3,AP_RND_MIN_INF,AP_WRAP,0>
        weight: ap_fixed<5,3,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      Trace: true
    x0:
      Precision:
        result: ap_fixed<6,5,AP_TRN_ZERO,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 14
    Strategy: Fused
IOType: io_parallel
InputShapes:
  x0:
  - 7
OutputDir: fused
OutputShapes:
  layer6_out:
  - 9
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
