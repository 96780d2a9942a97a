Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_ufixed<11,1,AP_RND_CONV,AP_SAT,0>
      Trace: true
    act4:
      Precision:
        result: ap_fixed<12,4,AP_RND_MIN_INF,AP_SAT,0>
      Trace: true
    act6:
      Precision:
        result: ap_fixed<5,4,AP_RND_ZERO,AP_SAT_ZERO,0>
      TableSize: 1024
      Trace: true
      table_t: ap_fixed<18,3,AP_RND_INF,AP_SAT_SYM,0>
    fc1:
      Precision:
        accum: ap_fixed<16,4,AP_RND_MIN_INF,AP_SAT_SYM,0>
        bias: ap_fixed<7,2,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: ap_fixed<10,3,AP_TRN,AP_SAT_SYM,0>
      ReuseFactor: 6
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<7,3,AP_RND_CONV,AP_SAT_SYM,0>
        bias: ap_fixed<5,4,AP_RND_INF,AP_WRAP,2>
        result: ap_fixed<9,5>
        weight: ap_fixed<10,5,AP_TRN_ZERO,AP_SAT,0>
      ReuseFactor: 16
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<10,3,AP_RND,AP_SAT,0>
        bias: ap_fixed<12,2,AP_RND_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<9,5,AP_RND,AP_SAT,0>
        weight: ap_fixed<11,3,AP_RND_INF,AP_WRAP,2>
      ReuseFactor: 40
      Strategy: Resource
      Trace: true
    x0:
      Precision:
        result: ap_fixed<7,3>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 6
OutputDir: case_18
OutputShapes:
  layer7_out:
  - 5
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
