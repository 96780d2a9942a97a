Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act3:
      Precision:
        result: ap_fixed<7,4,AP_RND_MIN_INF,AP_WRAP,0>
      Trace: true
    act5:
      Precision:
        result: ap_ufixed<8,1,AP_RND_MIN_INF,AP_SAT_SYM,0>
      TableSize: 1024
      Trace: true
      table_t: ap_fixed<9,3,AP_RND_ZERO,AP_SAT_SYM,0>
    act7:
      Precision:
        result: ap_fixed<12,2,AP_RND_MIN_INF,AP_SAT_SYM,0>
      TableSize: 512
      Trace: true
      table_t: ap_fixed<12,5,AP_TRN,AP_SAT_ZERO,0>
    act9:
      Precision:
        result: ap_ufixed<7,0,AP_RND_MIN_INF,AP_WRAP,3>
      TableSize: 128
      Trace: true
      table_t: ap_fixed<18,4,AP_RND_MIN_INF,AP_SAT_ZERO,0>
    fc1:
      Precision:
        accum: ap_fixed<11,3,AP_RND,AP_SAT_SYM,0>
        bias: ap_fixed<6,2,AP_RND,AP_SAT_ZERO,0>
        result: ap_fixed<6,5,AP_TRN_ZERO,AP_SAT,0>
        weight: ap_fixed<10,1,AP_RND_MIN_INF,AP_SAT,0>
      Trace: true
    fc2:
      Precision:
        accum: ap_fixed<16,3,AP_RND_ZERO,AP_SAT,0>
        bias: ap_fixed<10,1,AP_TRN,AP_SAT_SYM,0>
        result: ap_fixed<8,5,AP_RND_ZERO,AP_WRAP,3>
        weight: ap_fixed<6,3,AP_TRN,AP_SAT_ZERO,0>
      Trace: true
    fc4:
      Precision:
        accum: ap_ufixed<9,2,AP_RND_MIN_INF,AP_WRAP,2>
        bias: ap_fixed<7,1,AP_TRN,AP_SAT_ZERO,0>
        result: ap_fixed<9,4,AP_RND_INF,AP_SAT,0>
        weight: ap_fixed<12,1,AP_TRN,AP_SAT,0>
      Trace: true
    fc6:
      Precision:
        accum: ap_fixed<16,2,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<5,3,AP_TRN,AP_WRAP,1>
        result: ap_fixed<8,2,AP_TRN,AP_SAT_SYM,0>
        weight: ap_fixed<10,2,AP_RND_CONV,AP_SAT_ZERO,0>
      Trace: true
    fc8:
      Precision:
        accum: ap_fixed<9,2,AP_RND_CONV,AP_SAT_ZERO,0>
        bias: ap_fixed<7,2,AP_RND,AP_WRAP,0>
        result: ap_fixed<10,4,AP_RND_ZERO,AP_WRAP,1>
        weight: ap_fixed<6,4,AP_RND_ZERO,AP_SAT_ZERO,0>
      Trace: true
    x0:
      Precision:
        result: ap_fixed<12,3,AP_RND_ZERO,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 9
OutputDir: latency
OutputShapes:
  layer10_out:
  - 7
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
