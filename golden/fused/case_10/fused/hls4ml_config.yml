Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_ufixed<9,1,AP_RND_ZERO,AP_WRAP,2>
      Trace: true
    act4:
      Precision:
        result: ap_ufixed<10,2,AP_RND_MIN_INF,AP_WRAP,1>
      TableSize: 256
      Trace: true
      table_t: ap_ufixed<10,2,AP_RND_MIN_INF,AP_SAT_SYM,0>
    fc1:
      Precision:
        accum: ap_fixed<10,6,AP_RND_ZERO,AP_SAT,0>
        bias: ap_fixed<5,2,AP_RND_ZERO,AP_WRAP,3>
        result: ap_fixed<7,5,AP_RND_ZERO,AP_SAT_ZERO,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<13,3,AP_RND_MIN_INF,AP_WRAP,1>
        bias: ap_ufixed<12,2,AP_RND,AP_SAT,0>
        result: ap_fixed<11,3,AP_TRN_ZERO,AP_SAT_ZERO,0>
      Trace: true
    x0:
      Precision:
        result: ap_fixed<11,3,AP_RND_ZERO,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 26
    Strategy: Fused
IOType: io_parallel
InputShapes:
  x0:
  - 10
OutputDir: fused
OutputShapes:
  layer4_out:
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
