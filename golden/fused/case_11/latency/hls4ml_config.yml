Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<11,3,AP_TRN_ZERO,AP_WRAP,3>
      Trace: true
    act4:
      Precision:
        result: ap_ufixed<12,2,AP_TRN_ZERO,AP_SAT,0>
      Trace: true
    act6:
      Precision:
        result: ap_ufixed<5,2,AP_RND_CONV,AP_SAT,0>
      Trace: true
    act8:
      Precision:
        result: ap_ufixed<5,2,AP_TRN_ZERO,AP_SAT,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<15,4,AP_RND_MIN_INF,AP_WRAP,0>
        bias: ap_fixed<10,4,AP_RND,AP_SAT,0>
        result: ap_fixed<5,5,AP_TRN_ZERO,AP_SAT_ZERO,0>
        weight: ap_fixed<7,1,AP_RND_INF,AP_SAT,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<11,5,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<12,4,AP_TRN,AP_SAT_SYM,0>
        result: ap_ufixed<7,2,AP_RND,AP_SAT_SYM,0>
        weight: ap_fixed<12,1,AP_RND_INF,AP_SAT_SYM,0>
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<15,5,AP_RND_CONV,AP_SAT_ZERO,0>
        bias: ap_fixed<8,3,AP_RND,AP_SAT_ZERO,0>
        result: ap_fixed<9,5,AP_RND,AP_SAT_ZERO,0>
        weight: ap_fixed<9,4,AP_RND_ZERO,AP_SAT_SYM,0>
      Trace: true
    fc7:
      Precision:
        accum: ap_fixed<9,3,AP_TRN,AP_SAT_SYM,0>
        bias: ap_fixed<10,3,AP_RND_INF,AP_SAT,0>
        result: ap_fixed<10,4,AP_RND_MIN_INF,AP_SAT_SYM,0>
        weight: ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      Trace: true
    fc9:
      Precision:
        accum: ap_fixed<14,3,AP_TRN_ZERO,AP_SAT,0>
        bias: ap_fixed<5,2,AP_RND_INF,AP_SAT_ZERO,0>
        result: ap_fixed<9,3,AP_RND_INF,AP_SAT_ZERO,0>
        weight: ap_fixed<10,4,AP_RND_CONV,AP_SAT_ZERO,0>
      Trace: true
    softmax10:
      Implementation: stable
      Precision:
        accum: ap_ufixed<10,3,AP_RND_ZERO,AP_SAT,0>
        result: ap_fixed<13,2,AP_RND_CONV,AP_WRAP,0>
      TableSize: 256
      Trace: true
      exp_table_t: ap_ufixed<11,1,AP_TRN_ZERO,AP_SAT,0>
      inv_inp_t: ap_ufixed<14,3,AP_TRN,AP_SAT,0>
      inv_table_t: ap_fixed<9,3,AP_RND,AP_SAT,0>
    x0:
      Precision:
        result: ap_fixed<10,3,AP_TRN,AP_SAT,0>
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
  layer11_out:
  - 6
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
