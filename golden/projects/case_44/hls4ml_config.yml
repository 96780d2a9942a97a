Backend: Vivado
ClockPeriod: 10
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_ufixed<3,1,AP_RND_CONV,AP_SAT,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<6,5,AP_RND,AP_WRAP,0>
        bias: ap_fixed<6,1,AP_RND_CONV,AP_SAT_ZERO,0>
        result: ap_fixed<6,3,AP_RND,AP_WRAP,2>
        weight: ap_fixed<5,1,AP_RND_CONV,AP_SAT,0>
      ReuseFactor: 9
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<6,4,AP_RND_INF,AP_SAT_SYM,0>
        bias: ap_fixed<4,5,AP_RND_INF,AP_SAT_ZERO,0>
        result: ap_fixed<5,5,AP_RND,AP_SAT_ZERO,0>
        weight: ap_fixed<4,3,AP_RND_MIN_INF,AP_SAT_SYM,0>
      ReuseFactor: 99
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_ufixed<6,3,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<4,3,AP_RND_INF,AP_SAT,0>
        result: ap_ufixed<6,3,AP_RND,AP_SAT,0>
      ReuseFactor: 44
      Strategy: Resource
      Trace: true
    sign4:
      Precision: {}
      Trace: true
    x0:
      Precision:
        result: ap_fixed<5,5,AP_RND_INF,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 9
OutputDir: case_44
OutputShapes:
  layer6_out:
  - 8
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
