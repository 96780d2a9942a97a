Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<6,-2,AP_RND_MIN_INF,AP_SAT,0>
      Trace: true
    act4:
      Precision:
        param: ap_fixed<10,0,AP_TRN_ZERO,AP_WRAP,3>
        result: ap_fixed<9,14,AP_RND_MIN_INF,AP_WRAP,0>
      TableSize: 64
      Trace: true
      table_t: ap_fixed<8,3,AP_RND_ZERO,AP_WRAP,2>
    fc1:
      Precision:
        accum: ap_fixed<14,-3,AP_RND_ZERO,AP_WRAP,2>
        bias: ap_fixed<6,-7,AP_RND_MIN_INF,AP_SAT,0>
        result: ap_fixed<11,-2,AP_RND_MIN_INF,AP_WRAP,2>
        weight: ap_fixed<8,2,AP_TRN_ZERO,AP_SAT,0>
      ReuseFactor: 32
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<10,14,AP_RND_MIN_INF,AP_SAT_SYM,0>
        bias: ap_ufixed<5,13,AP_RND_INF,AP_SAT_ZERO,0>
        result: ap_ufixed<6,13,AP_RND_CONV,AP_SAT_SYM,0>
        weight: ap_fixed<11,19,AP_RND_INF,AP_SAT,0>
      ReuseFactor: 24
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: auto
        bias: ap_fixed<8,2,AP_RND,AP_SAT,0>
        result: auto
        weight: ap_fixed<5,-10,AP_RND,AP_SAT,0>
      ReuseFactor: 63
      Strategy: Resource
      Trace: true
    x0:
      Precision:
        result: ap_fixed<8,-4,AP_RND_CONV,AP_SAT_ZERO,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 4
OutputDir: case_10
OutputShapes:
  layer6_out:
  - 7
Part: xcvu13p-flga2577-2-e
ProjectName: jet_tagger
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
