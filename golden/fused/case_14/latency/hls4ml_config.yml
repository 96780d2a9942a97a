Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act10:
      Precision:
        result: ap_ufixed<12,1,AP_TRN_ZERO,AP_SAT_ZERO,0>
      TableSize: 128
      Trace: true
      table_t: ap_ufixed<15,2,AP_RND_MIN_INF,AP_SAT,0>
    act2:
      Precision:
        param: ap_fixed<10,4,AP_RND,AP_SAT_SYM,0>
        result: ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT_SYM,0>
      Trace: true
    act4:
      Precision:
        result: ap_fixed<10,4,AP_RND_INF,AP_SAT_SYM,0>
      TableSize: 2048
      Trace: true
      table_t: ap_fixed<8,5,AP_RND,AP_SAT,0>
    act6:
      Precision:
        result: ap_int<2>
      Trace: true
    act8:
      Precision:
        result: ap_fixed<5,3,AP_RND_INF,AP_SAT_ZERO,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<13,3,AP_TRN,AP_SAT_SYM,0>
        bias: ap_fixed<9,0,AP_RND_MIN_INF,AP_SAT_SYM,0>
        result: ap_fixed<12,4,AP_TRN_ZERO,AP_SAT_ZERO,0>
        weight: ap_ufixed<6,1,AP_RND,AP_SAT,0>
      Trace: true
    fc11:
      Precision:
        accum: ap_fixed<16,3,AP_RND_INF,AP_SAT_SYM,0>
        bias: ap_fixed<6,4,AP_RND_CONV,AP_WRAP,0>
        result: ap_fixed<7,3,AP_TRN,AP_SAT_SYM,0>
        weight: ap_ufixed<6,0,AP_TRN_ZERO,AP_WRAP,2>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<13,4,AP_TRN_ZERO,AP_SAT,0>
        bias: ap_fixed<9,2,AP_RND_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<12,3,AP_TRN_ZERO,AP_SAT_SYM,0>
        weight: ap_fixed<9,2,AP_RND_MIN_INF,AP_WRAP,2>
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<7,3,AP_RND,AP_WRAP,0>
        bias: ap_fixed<5,2,AP_RND_ZERO,AP_WRAP,3>
        result: ap_fixed<9,3,AP_RND_ZERO,AP_SAT_SYM,0>
        weight: ap_fixed<7,2,AP_RND_INF,AP_SAT,0>
      Trace: true
    fc7:
      Precision:
        accum: ap_fixed<16,5,AP_RND_ZERO,AP_SAT,0>
        bias: ap_fixed<8,1,AP_RND_INF,AP_WRAP,0>
        result: ap_fixed<5,3,AP_RND_INF,AP_SAT,0>
        weight: ap_fixed<8,3,AP_RND_INF,AP_SAT,0>
      Trace: true
    fc9:
      Precision:
        accum: ap_fixed<10,5,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        bias: ap_fixed<7,3,AP_RND,AP_SAT,0>
        result: ap_fixed<9,4,AP_RND_INF,AP_SAT_SYM,0>
        weight: ap_fixed<7,2,AP_RND_ZERO,AP_SAT_SYM,0>
      Trace: true
    x0:
      Precision:
        result: ap_fixed<10,4,AP_RND_MIN_INF,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 12
OutputDir: latency
OutputShapes:
  layer12_out:
  - 10
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
