Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<12,2,AP_TRN_ZERO,AP_SAT,0>
      TableSize: 1024
      Trace: true
      table_t: ap_fixed<8,2,AP_TRN,AP_SAT_SYM,0>
    act4:
      Precision:
        param: ap_fixed<11,0>
        result: ap_fixed<8,3,AP_TRN_ZERO,AP_SAT,0>
      TableSize: 512
      Trace: true
      table_t: ap_fixed<13,3,AP_RND_ZERO,AP_SAT_ZERO,0>
    fc1:
      Precision:
        accum: ap_fixed<16,3,AP_RND_CONV,AP_SAT_ZERO,0>
        bias: ap_fixed<11,2,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: ap_fixed<7,3,AP_TRN,AP_SAT_SYM,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<8,4,AP_TRN,AP_SAT_SYM,0>
        bias: ap_ufixed<8,1,AP_TRN,AP_SAT_ZERO,0>
        result: ap_fixed<6,3,AP_RND,AP_WRAP,3>
      Trace: true
    x0:
      Precision:
        result: ap_fixed<10,3,AP_RND_CONV,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 10
    Strategy: Fused
IOType: io_parallel
InputShapes:
  x0:
  - 7
OutputDir: fused
OutputShapes:
  layer4_out:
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
