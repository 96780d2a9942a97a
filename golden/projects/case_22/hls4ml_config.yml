Backend: Vivado
ClockPeriod: 3.125
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<9,-4,AP_RND_INF,AP_WRAP,3>
      Trace: true
    act4:
      Precision:
        result: ap_fixed<8,14,AP_RND,AP_SAT_ZERO,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<11,-4,AP_TRN_ZERO,AP_SAT_ZERO,0>
        bias: ap_fixed<6,-6,AP_RND_CONV,AP_SAT_SYM,0>
        result: ap_fixed<7,-3,AP_RND_ZERO,AP_SAT_SYM,0>
        weight: ap_fixed<7,0,AP_RND,AP_WRAP,3>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<16,14,AP_RND_INF,AP_SAT_SYM,0>
        bias: ap_fixed<7,14,AP_RND_INF,AP_SAT_SYM,0>
        result: ap_fixed<12,14,AP_RND_ZERO,AP_SAT_ZERO,0>
        weight: ap_fixed<12,22,AP_TRN,AP_SAT_ZERO,0>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    fc5:
      Precision:
        accum: auto
        bias: ap_fixed<5,3,AP_RND_CONV,AP_WRAP,2>
        result: auto
        weight: ap_fixed<5,-8,AP_RND,AP_WRAP,0>
      ReuseFactor: 7
      Strategy: Resource
      Trace: true
    x0:
      Precision:
        result: ap_fixed<9,-3,AP_RND_MIN_INF,AP_WRAP,3>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 5
OutputDir: case_22
OutputShapes:
  layer6_out:
  - 9
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
