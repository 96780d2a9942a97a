Backend: Vivado
ClockPeriod: 3.125
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_int<2>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<9,6,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        bias: ap_fixed<5,2,AP_TRN,AP_SAT_SYM,0>
        result: ap_fixed<5,4,AP_RND_ZERO,AP_SAT,0>
        weight: ap_fixed<4,2,AP_TRN,AP_SAT_SYM,0>
      ReuseFactor: 8
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<7,3,AP_RND_MIN_INF,AP_SAT,0>
        bias: ap_fixed<3,1,AP_TRN,AP_SAT_ZERO,0>
        result: ap_fixed<6,3,AP_TRN,AP_SAT,0>
        weight: ap_fixed<6,1,AP_RND_CONV,AP_SAT_ZERO,0>
      ReuseFactor: 3
      Strategy: Latency
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<10,4,AP_RND,AP_WRAP,0>
        bias: ap_fixed<3,2,AP_TRN_ZERO,AP_WRAP,2>
        result: ap_fixed<5,5,AP_TRN_ZERO,AP_SAT_ZERO,0>
      ReuseFactor: 99
      Strategy: Resource
      Trace: true
    sign4:
      Precision: {}
      Trace: true
    x0:
      Precision:
        result: ap_fixed<6,3>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 8
OutputDir: case_32
OutputShapes:
  layer6_out:
  - 9
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: trigger
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
