Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act7:
      Precision:
        result: ap_fixed<8,5,AP_RND,AP_SAT,0>
      Trace: true
    bn2:
      Precision:
        bias: ap_fixed<6,4,AP_RND_CONV,AP_SAT_ZERO,0>
        result: ap_fixed<11,3,AP_TRN,AP_WRAP,1>
        scale: ap_fixed<10,1,AP_RND_MIN_INF,AP_SAT_SYM,0>
      Trace: true
    bn5:
      Precision:
        bias: ap_fixed<8,3,AP_RND_ZERO,AP_WRAP,0>
        result: ap_fixed<11,3,AP_RND_ZERO,AP_SAT_SYM,0>
        scale: ap_fixed<11,1,AP_RND_INF,AP_SAT,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<15,4,AP_RND_INF,AP_WRAP,1>
        bias: ap_fixed<10,3,AP_RND,AP_SAT_ZERO,0>
        result: ap_fixed<7,4,AP_RND_CONV,AP_WRAP,2>
        weight: ap_fixed<11,2,AP_TRN_ZERO,AP_SAT_ZERO,0>
      ReuseFactor: 4
      Strategy: Resource
      Trace: true
    fc4:
      Precision:
        accum: ap_fixed<8,5,AP_TRN_ZERO,AP_SAT,0>
        bias: ap_fixed<6,2,AP_RND_INF,AP_SAT,0>
        result: ap_fixed<11,4,AP_TRN,AP_SAT_SYM,0>
      ReuseFactor: 18
      Strategy: Resource
      Trace: true
    fc6:
      Precision:
        accum: ap_fixed<9,5,AP_RND,AP_SAT,0>
        bias: ap_fixed<12,3,AP_RND_MIN_INF,AP_SAT,0>
        result: ap_fixed<12,4,AP_RND_INF,AP_SAT,0>
      ReuseFactor: 88
      Strategy: Resource
      Trace: true
    sign3:
      Precision: {}
      Trace: true
    x0:
      Precision:
        result: ap_fixed<7,4,AP_TRN_ZERO,AP_SAT_ZERO,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 8
OutputDir: case_40
OutputShapes:
  layer8_out:
  - 11
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
