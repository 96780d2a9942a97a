Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<5,4,AP_RND_CONV,AP_SAT,0>
      TableSize: 64
      Trace: true
      table_t: ap_fixed<16,3,AP_RND,AP_SAT,0>
    act4:
      Precision:
        result: ap_fixed<9,2,AP_RND,AP_WRAP,1>
      TableSize: 32
      Trace: true
      table_t: ap_ufixed<13,2,AP_TRN_ZERO,AP_SAT,0>
    act6:
      Precision:
        result: ap_fixed<6,3,AP_RND,AP_SAT_ZERO,0>
      TableSize: 1024
      Trace: true
      table_t: ap_ufixed<16,1,AP_TRN,AP_SAT_SYM,0>
    act8:
      Precision:
        result: ap_fixed<9,4,AP_RND,AP_SAT_SYM,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<9,4,AP_RND,AP_SAT,0>
        bias: ap_fixed<6,4,AP_RND,AP_SAT_SYM,0>
        result: ap_fixed<12,3,AP_RND,AP_SAT_ZERO,0>
        weight: ap_fixed<10,1,AP_RND_CONV,AP_SAT_SYM,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<9,3,AP_RND_ZERO,AP_SAT_ZERO,0>
        bias: ap_fixed<9,2,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: ap_fixed<7,5,AP_TRN,AP_SAT_ZERO,0>
        weight: ap_fixed<8,1,AP_RND_CONV,AP_WRAP,0>
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<13,5,AP_RND_MIN_INF,AP_SAT_SYM,0>
        bias: ap_fixed<10,2,AP_RND_INF,AP_SAT,0>
        result: ap_fixed<9,3,AP_RND_MIN_INF,AP_SAT,0>
        weight: ap_fixed<11,3,AP_TRN,AP_SAT_SYM,0>
      Trace: true
    fc7:
      Precision:
        accum: ap_fixed<14,4,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<11,2,AP_TRN,AP_SAT_SYM,0>
        result: ap_fixed<12,3,AP_RND_CONV,AP_SAT_ZERO,0>
        weight: ap_fixed<6,2,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      Trace: true
    x0:
      Precision:
        result: ap_ufixed<11,4,AP_RND_ZERO,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 51
    ReuseFactorAsInterval: true
    Strategy: Fused
IOType: io_parallel
InputShapes:
  x0:
  - 10
OutputDir: fused
OutputShapes:
  layer8_out:
  - 8
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
