Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act4:
      Precision:
        param: ap_fixed<7,2,AP_RND,AP_SAT_ZERO,0>
        result: ap_ufixed<11,3,AP_RND_MIN_INF,AP_WRAP,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<10,4>
        bias: ap_fixed<12,2,AP_TRN,AP_SAT_SYM,0>
        result: ap_fixed<5,4,AP_RND_ZERO,AP_SAT_SYM,0>
        weight: ap_fixed<8,1,AP_RND_INF,AP_SAT_SYM,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<10,4>
        bias: ap_fixed<10,5,AP_TRN,AP_SAT_SYM,0>
        result: ap_fixed<12,4,AP_TRN,AP_SAT_ZERO,0>
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<7,4>
        bias: ap_fixed<6,5,AP_RND,AP_SAT_ZERO,0>
        result: ap_fixed<5,6,AP_RND,AP_SAT,0>
      Trace: true
    sign2:
      Precision: {}
      Trace: true
    softmax6:
      Implementation: stable
      Precision:
        accum: ap_fixed<13,4,AP_TRN_ZERO,AP_SAT,0>
        result: ap_ufixed<7,1,AP_RND_MIN_INF,AP_SAT_SYM,0>
      TableSize: 256
      Trace: true
      exp_table_t: ap_fixed<10,2,AP_RND_CONV,AP_SAT,0>
      inv_inp_t: ap_ufixed<13,3,AP_RND,AP_SAT,0>
      inv_table_t: ap_fixed<10,3,AP_RND_MIN_INF,AP_SAT,0>
    x0:
      Precision:
        result: ap_fixed<7,3,AP_RND_MIN_INF,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 11
OutputDir: latency
OutputShapes:
  layer7_out:
  - 11
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
