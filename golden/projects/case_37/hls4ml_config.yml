Backend: Vitis
ClockPeriod: 3.125
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<9,2,AP_RND,AP_SAT,0>
      TableSize: 128
      Trace: true
      table_t: ap_fixed<18,4,AP_RND_INF,AP_SAT_SYM,0>
    act4:
      Precision:
        result: ap_fixed<11,4,AP_RND_MIN_INF,AP_SAT,0>
      TableSize: 100
      Trace: true
      table_t: ap_fixed<12,5,AP_RND_CONV,AP_SAT_SYM,0>
    bn3:
      Precision:
        bias: ap_fixed<12,2,AP_RND,AP_SAT_ZERO,0>
        result: ap_fixed<8,5,AP_RND_INF,AP_SAT_ZERO,0>
        scale: ap_fixed<11,2,AP_RND_CONV,AP_WRAP,3>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<13,4,AP_RND,AP_SAT_ZERO,0>
        bias: ap_fixed<9,1,AP_RND_MIN_INF,AP_SAT,0>
        result: ap_fixed<7,4,AP_RND_CONV,AP_SAT_SYM,0>
        weight: ap_ufixed<8,2,AP_RND,AP_SAT,0>
      ReuseFactor: 16
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<10,3,AP_RND,AP_SAT_SYM,0>
        bias: ap_fixed<10,3,AP_TRN_ZERO,AP_WRAP,2>
        result: ap_fixed<8,3,AP_TRN_ZERO,AP_SAT_SYM,0>
        weight: ap_fixed<5,2,AP_RND_CONV,AP_SAT,0>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    softmax6:
      Implementation: latency
      Precision:
        accum: ap_ufixed<17,6,AP_RND_MIN_INF,AP_SAT,0>
        result: ap_fixed<13,2,AP_TRN,AP_SAT_SYM,0>
      TableSize: 64
      Trace: true
      exp_table_t: ap_fixed<13,6,AP_RND_ZERO,AP_SAT,0>
      inv_inp_t: ap_ufixed<18,7,AP_RND_CONV,AP_SAT,0>
      inv_table_t: ap_fixed<10,3,AP_RND_MIN_INF,AP_SAT,0>
    x0:
      Precision:
        result: ap_fixed<12,4,AP_RND_INF,AP_WRAP,3>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 4
OutputDir: case_37
OutputShapes:
  layer7_out:
  - 9
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
