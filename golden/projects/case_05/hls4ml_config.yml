Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act5:
      Precision:
        param: ap_ufixed<6,-1,AP_TRN,AP_SAT_ZERO,0>
        result: ap_ufixed<6,2,AP_RND_INF,AP_SAT_ZERO,0>
      Trace: true
    bn2:
      Precision:
        bias: ap_fixed<7,3,AP_RND,AP_WRAP,0>
        result: ap_fixed<9,3,AP_RND_CONV,AP_SAT_ZERO,0>
        scale: ap_fixed<8,2,AP_TRN_ZERO,AP_SAT,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<16,3,AP_RND_INF,AP_WRAP,1>
        bias: ap_fixed<8,1,AP_RND_MIN_INF,AP_WRAP,0>
        result: ap_fixed<5,3,AP_TRN,AP_SAT_SYM,0>
        weight: ap_fixed<8,3,AP_RND,AP_SAT_SYM,0>
      ReuseFactor: 3
      Strategy: Latency
      Trace: true
    fc4:
      Precision:
        accum: ap_fixed<10,5,AP_RND_CONV,AP_WRAP,2>
        bias: ap_fixed<11,2,AP_RND_CONV,AP_SAT_SYM,0>
        result: ap_fixed<5,4,AP_RND_ZERO,AP_SAT_SYM,0>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    fc6:
      Precision:
        accum: ap_fixed<13,2,AP_TRN,AP_SAT,0>
        bias: ap_fixed<9,2,AP_RND,AP_WRAP,0>
        result: ap_fixed<7,2,AP_RND,AP_SAT_SYM,0>
        weight: ap_fixed<5,1,AP_RND_INF,AP_SAT_ZERO,0>
      ReuseFactor: 11
      Strategy: Resource
      Trace: true
    sign3:
      Precision: {}
      Trace: true
    x0:
      Precision:
        result: ap_fixed<12,3,AP_TRN_ZERO,AP_SAT_ZERO,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 9
OutputDir: case_05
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
  WriteWeightsTxt: true
