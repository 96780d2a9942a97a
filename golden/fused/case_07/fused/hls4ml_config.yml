Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    fc1:
      Precision:
        accum: ap_fixed<16,3,AP_TRN,AP_SAT,0>
        bias: ap_ufixed<7,3,AP_TRN,AP_SAT,0>
        result: ap_fixed<11,5,AP_RND_MIN_INF,AP_SAT,0>
        weight: ap_fixed<10,2,AP_RND_CONV,AP_SAT_SYM,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<16,4,AP_TRN_ZERO,AP_SAT_ZERO,0>
        bias: ap_ufixed<5,4,AP_TRN,AP_SAT_ZERO,0>
        result: ap_fixed<9,6,AP_RND_CONV,AP_WRAP,0>
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<14,4,AP_RND,AP_SAT_SYM,0>
        bias: ap_fixed<6,3,AP_TRN,AP_SAT,0>
        result: ap_fixed<9,5,AP_RND_MIN_INF,AP_SAT_SYM,0>
      Trace: true
    fc7:
      Precision:
        accum: ap_fixed<14,3,AP_RND_ZERO,AP_SAT,0>
        bias: ap_fixed<9,2,AP_RND_CONV,AP_SAT_SYM,0>
        result: ap_fixed<9,3,AP_TRN_ZERO,AP_WRAP,1>
        weight: ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT,0>
      Trace: true
    sign2:
      Precision: {}
      Trace: true
    sign4:
      Precision: {}
      Trace: true
    sign6:
      Precision: {}
      Trace: true
    x0:
      Precision:
        result: ap_ufixed<8,2,AP_RND_MIN_INF,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 22
    Strategy: Fused
IOType: io_parallel
InputShapes:
  x0:
  - 6
OutputDir: fused
OutputShapes:
  layer8_out:
  - 12
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
