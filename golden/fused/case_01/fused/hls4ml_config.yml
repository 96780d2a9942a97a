Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_ufixed<7,0,AP_RND_INF,AP_SAT_SYM,0>
      TableSize: 2048
      Trace: true
      table_t: ap_fixed<14,3,AP_RND_CONV,AP_SAT_ZERO,0>
    act4:
      Precision:
        result: ap_ufixed<8,0,AP_RND_INF,AP_SAT_ZERO,0>
      TableSize: 128
      Trace: true
      table_t: ap_ufixed<11,1,AP_RND_INF,AP_SAT_ZERO,0>
    fc1:
      Precision:
        accum: ap_fixed<7,5,AP_TRN_ZERO,AP_WRAP,1>
        bias: ap_fixed<6,2,AP_RND_MIN_INF,AP_WRAP,1>
        result: ap_fixed<5,3,AP_TRN,AP_SAT_ZERO,0>
        weight: ap_fixed<10,2,AP_RND,AP_SAT_ZERO,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_ufixed<12,4,AP_RND,AP_SAT,0>
        bias: ap_fixed<8,3,AP_RND_CONV,AP_SAT_SYM,0>
        result: ap_ufixed<10,3,AP_RND_CONV,AP_SAT_SYM,0>
        weight: ap_fixed<5,3,AP_TRN,AP_SAT_ZERO,0>
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<11,3,AP_RND_ZERO,AP_SAT_ZERO,0>
        bias: ap_fixed<7,1,AP_TRN_ZERO,AP_WRAP,2>
        result: ap_fixed<5,5,AP_TRN,AP_SAT_SYM,0>
        weight: ap_fixed<5,4,AP_TRN_ZERO,AP_WRAP,3>
      Trace: true
    softmax6:
      Implementation: stable
      Precision:
        accum: ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT,0>
        result: ap_ufixed<11,1,AP_RND_MIN_INF,AP_SAT,0>
      TableSize: 256
      Trace: true
      exp_table_t: ap_fixed<13,2,AP_RND_ZERO,AP_SAT,0>
      inv_inp_t: ap_ufixed<10,3,AP_TRN,AP_SAT,0>
      inv_table_t: ap_fixed<9,3,AP_RND_ZERO,AP_SAT,0>
    x0:
      Precision:
        result: ap_fixed<12,5,AP_RND,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 7
    Strategy: Fused
IOType: io_parallel
InputShapes:
  x0:
  - 9
OutputDir: fused
OutputShapes:
  layer7_out:
  - 5
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
