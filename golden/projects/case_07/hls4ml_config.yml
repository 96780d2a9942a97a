Backend: Vivado
ClockPeriod: 3.125
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act4:
      Precision:
        param: ap_fixed<12,2,AP_RND_CONV,AP_SAT_ZERO,0>
        result: ap_fixed<9,8,AP_RND_ZERO,AP_SAT_SYM,0>
      Trace: true
    act6:
      Precision:
        result: ap_int<2>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<9,5,AP_TRN,AP_SAT_ZERO,0>
        bias: ap_fixed<10,2,AP_TRN,AP_WRAP,3>
        result: ap_fixed<10,4,AP_RND_ZERO,AP_SAT_ZERO,0>
        weight: ap_fixed<11,3>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<9,6,AP_RND_ZERO,AP_SAT,0>
        bias: ap_fixed<10,4,AP_RND_INF,AP_SAT_SYM,0>
        result: ap_fixed<12,7,AP_TRN,AP_SAT,0>
        weight: ap_ufixed<8,3,AP_RND_ZERO,AP_WRAP,0>
      ReuseFactor: 3
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<15,9,AP_RND_ZERO,AP_SAT_SYM,0>
        bias: ap_fixed<11,7,AP_TRN,AP_SAT_ZERO,0>
        result: ap_fixed<7,7,AP_RND_INF,AP_WRAP,3>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    sign2:
      Precision: {}
      Trace: true
    x0:
      Precision:
        result: ap_fixed<9,3,AP_RND_ZERO,AP_WRAP,2>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 9
OutputDir: case_07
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
