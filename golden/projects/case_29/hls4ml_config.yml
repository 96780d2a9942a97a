Backend: Vivado
ClockPeriod: 10
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act5:
      Precision:
        param: ap_fixed<10,1,AP_RND_MIN_INF,AP_SAT,0>
        result: ap_ufixed<8,2,AP_RND_ZERO,AP_SAT,0>
      Trace: true
    bn2:
      Precision:
        bias: ap_fixed<12,3,AP_RND_CONV,AP_SAT,0>
        result: ap_fixed<9,5,AP_RND_ZERO,AP_SAT_ZERO,0>
        scale: ap_fixed<8,2,AP_TRN,AP_SAT_SYM,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<12,4,AP_TRN_ZERO,AP_WRAP,2>
        bias: ap_fixed<6,2,AP_RND_CONV,AP_SAT,0>
        result: ap_fixed<5,4,AP_TRN_ZERO,AP_WRAP,1>
        weight: ap_fixed<12,5,AP_TRN_ZERO,AP_WRAP,0>
      ReuseFactor: 4
      Strategy: Resource
      Trace: true
    fc4:
      Precision:
        accum: ap_fixed<16,5,AP_RND,AP_SAT_SYM,0>
        bias: ap_fixed<10,2,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: ap_fixed<11,4,AP_RND_CONV,AP_WRAP,3>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    fc6:
      Precision:
        accum: ap_fixed<13,4,AP_TRN,AP_SAT,0>
        bias: ap_fixed<10,4,AP_TRN_ZERO,AP_SAT,0>
        result: ap_fixed<6,5,AP_RND_CONV,AP_WRAP,1>
        weight: ap_fixed<12,2,AP_TRN_ZERO,AP_SAT_SYM,0>
      ReuseFactor: 13
      Strategy: Resource
      Trace: true
    sign3:
      Precision: {}
      Trace: true
    x0:
      Precision:
        result: ap_fixed<9,5,AP_RND_MIN_INF,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 4
OutputDir: case_29
OutputShapes:
  layer7_out:
  - 6
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
