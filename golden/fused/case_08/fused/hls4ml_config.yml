Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        param: ap_ufixed<11,3,AP_RND_MIN_INF,AP_SAT,0>
        result: ap_ufixed<9,2,AP_RND_MIN_INF,AP_WRAP,2>
      TableSize: 256
      Trace: true
      table_t: ap_ufixed<11,3,AP_RND,AP_SAT,0>
    act4:
      Precision:
        result: ap_fixed<8,3,AP_RND_CONV,AP_SAT,0>
      Trace: true
    act6:
      Precision:
        param: ap_fixed<9,-1,AP_TRN_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<10,3,AP_RND_CONV,AP_SAT_ZERO,0>
      Trace: true
    act8:
      Precision:
        result: ap_ufixed<6,0,AP_RND_ZERO,AP_SAT,0>
      TableSize: 2048
      Trace: true
      table_t: ap_fixed<13,2,AP_RND_CONV,AP_WRAP,0>
    fc1:
      Precision:
        accum: ap_fixed<12,3>
        bias: ap_ufixed<8,1,AP_RND_ZERO,AP_WRAP,0>
        result: ap_fixed<9,4,AP_RND_INF,AP_WRAP,0>
        weight: ap_fixed<10,4,AP_TRN,AP_SAT_SYM,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<15,3>
        bias: ap_fixed<11,4,AP_TRN_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<7,2,AP_RND,AP_WRAP,0>
        weight: ap_fixed<5,0,AP_RND_INF,AP_SAT,0>
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<16,3>
        bias: ap_ufixed<12,2,AP_RND_ZERO,AP_SAT,0>
        result: ap_fixed<10,3,AP_RND_MIN_INF,AP_WRAP,1>
        weight: ap_fixed<11,3,AP_RND,AP_SAT_SYM,0>
      Trace: true
    fc7:
      Precision:
        accum: ap_fixed<12,4>
        bias: ap_ufixed<7,0,AP_RND_ZERO,AP_WRAP,3>
        result: ap_fixed<12,3,AP_RND_MIN_INF,AP_SAT_SYM,0>
        weight: ap_fixed<7,2,AP_RND_CONV,AP_SAT_SYM,0>
      Trace: true
    x0:
      Precision:
        result: ap_fixed<6,5,AP_RND_ZERO,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 72
    ReuseFactorAsInterval: true
    Strategy: Fused
IOType: io_parallel
InputShapes:
  x0:
  - 5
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
