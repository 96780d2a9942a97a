Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act4:
      Precision:
        param: ap_fixed<9,1,AP_RND_INF,AP_SAT_ZERO,0>
        result: ap_fixed<9,3,AP_TRN,AP_SAT,0>
      Trace: true
    act6:
      Precision:
        result: ap_fixed<5,2,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<14,4,AP_TRN_ZERO,AP_SAT_SYM,0>
        bias: ap_fixed<5,2,AP_RND,AP_SAT_SYM,0>
        result: ap_fixed<12,4,AP_TRN_ZERO,AP_SAT_ZERO,0>
        weight: ap_fixed<5,4,AP_RND_ZERO,AP_SAT_SYM,0>
      ReuseFactor: 54
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<14,4,AP_RND_CONV,AP_SAT_SYM,0>
        bias: ap_fixed<10,1,AP_TRN,AP_SAT,0>
        result: ap_fixed<6,3,AP_RND_ZERO,AP_SAT,0>
        weight: ap_fixed<11,2,AP_TRN,AP_SAT_ZERO,0>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<12,4,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: ap_fixed<5,5,AP_RND,AP_SAT_SYM,0>
      ReuseFactor: 24
      Strategy: Resource
      Trace: true
    sign2:
      Precision: {}
      Trace: true
    x0:
      Precision:
        result: ap_fixed<11,3,AP_RND_MIN_INF,AP_WRAP,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 6
OutputDir: case_43
OutputShapes:
  layer7_out:
  - 12
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
