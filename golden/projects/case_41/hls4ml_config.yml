Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act5:
      Precision:
        param: ap_ufixed<7,2,AP_TRN_ZERO,AP_SAT_ZERO,0>
        result: ap_ufixed<9,3,AP_RND,AP_SAT_SYM,0>
      Trace: true
    bn2:
      Precision:
        bias: ap_fixed<9,4,AP_RND_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<10,3,AP_RND_CONV,AP_SAT_ZERO,0>
        scale: ap_fixed<12,2,AP_RND_INF,AP_SAT_ZERO,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<14,3,AP_RND_CONV,AP_SAT,0>
        bias: ap_fixed<12,1,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: ap_fixed<12,5,AP_RND_INF,AP_SAT_ZERO,0>
        weight: ap_fixed<10,4,AP_RND_INF,AP_SAT_ZERO,0>
      ReuseFactor: 14
      Strategy: Resource
      Trace: true
    fc4:
      Precision:
        accum: ap_fixed<12,4,AP_TRN,AP_WRAP,1>
        bias: ap_fixed<9,2,AP_TRN_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<8,5,AP_RND,AP_SAT_SYM,0>
      ReuseFactor: 42
      Strategy: Resource
      Trace: true
    fc6:
      Precision:
        accum: ap_fixed<14,4,AP_TRN,AP_SAT,0>
        bias: ap_fixed<5,4,AP_TRN_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<10,4,AP_RND,AP_SAT_ZERO,0>
        weight: ap_fixed<6,2,AP_RND_ZERO,AP_SAT,0>
      ReuseFactor: 19
      Strategy: Resource
      Trace: true
    sign3:
      Precision: {}
      Trace: true
    x0:
      Precision:
        result: ap_fixed<9,3,AP_RND,AP_SAT_SYM,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 7
OutputDir: case_41
OutputShapes:
  layer7_out:
  - 9
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: trigger
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: false
