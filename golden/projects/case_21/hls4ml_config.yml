Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_ufixed<39,1,AP_RND_ZERO,AP_SAT,0>
      Trace: true
    act4:
      Precision:
        result: ap_ufixed<38,0,AP_RND_MIN_INF,AP_SAT_SYM,0>
      TableSize: 512
      Trace: true
      table_t: ap_ufixed<8,0,AP_RND,AP_SAT_SYM,0>
    fc1:
      Precision:
        accum: auto
        bias: ap_fixed<36,3,AP_RND_INF,AP_SAT_ZERO,0>
        result: ap_fixed<35,4>
        weight: ap_fixed<32,2,AP_TRN_ZERO,AP_SAT,0>
      ReuseFactor: 14
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: auto
        bias: ap_fixed<40,5,AP_RND_INF,AP_SAT,0>
        result: ap_fixed<31,4,AP_RND_CONV,AP_SAT,0>
        weight: ap_fixed<37,3,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      ReuseFactor: 2
      Strategy: Resource
      Trace: true
    x0:
      Precision:
        result: ap_fixed<31,5,AP_RND_ZERO,AP_SAT_SYM,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 7
OutputDir: case_21
OutputShapes:
  layer5_out:
  - 6
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: false
