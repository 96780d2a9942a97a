Backend: Vivado
ClockPeriod: 3.125
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act5:
      Precision:
        param: ap_fixed<10,0,AP_RND,AP_WRAP,1>
        result: ap_ufixed<11,2,AP_TRN,AP_SAT_SYM,0>
      Trace: true
    bn2:
      Precision:
        bias: ap_fixed<12,1,AP_RND,AP_WRAP,1>
        result: ap_fixed<8,5,AP_TRN,AP_WRAP,2>
        scale: ap_ufixed<6,1,AP_RND,AP_SAT,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<14,4,AP_RND_ZERO,AP_SAT_ZERO,0>
        bias: ap_fixed<8,1,AP_RND,AP_WRAP,1>
        result: ap_fixed<9,4,AP_TRN_ZERO,AP_SAT_ZERO,0>
        weight: ap_fixed<5,2,AP_RND_ZERO,AP_SAT_ZERO,0>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    fc4:
      Precision:
        accum: ap_ufixed<8,3,AP_RND_CONV,AP_SAT_SYM,0>
        bias: ap_fixed<6,1,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: ap_ufixed<12,1,AP_RND,AP_WRAP,2>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    fc6:
      Precision:
        accum: ap_fixed<15,3,AP_TRN_ZERO,AP_WRAP,1>
        bias: ap_fixed<11,2,AP_RND,AP_WRAP,0>
        result: ap_fixed<6,2,AP_TRN_ZERO,AP_WRAP,2>
        weight: ap_fixed<12,2,AP_RND_INF,AP_WRAP,3>
      ReuseFactor: 10
      Strategy: Resource
      Trace: true
    sign3:
      Precision: {}
      Trace: true
    x0:
      Precision:
        result: ap_fixed<10,4,AP_RND_CONV,AP_WRAP,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 8
OutputDir: case_17
OutputShapes:
  layer7_out:
  - 8
Part: xcvu13p-flga2577-2-e
ProjectName: jet_tagger
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
