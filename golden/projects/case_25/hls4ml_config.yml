Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<6,2,AP_TRN,AP_WRAP,3>
      TableSize: 32
      Trace: true
      table_t: ap_fixed<16,2,AP_RND_INF,AP_SAT,0>
    act4:
      Precision:
        result: ap_fixed<9,3,AP_TRN,AP_SAT_SYM,0>
      TableSize: 100
      Trace: true
      table_t: ap_fixed<13,4,AP_TRN_ZERO,AP_SAT_ZERO,0>
    bn3:
      Precision:
        bias: ap_fixed<10,2,AP_RND_CONV,AP_SAT_SYM,0>
        result: ap_fixed<9,4,AP_TRN_ZERO,AP_SAT_SYM,0>
        scale: ap_fixed<11,4,AP_RND_ZERO,AP_SAT_ZERO,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<8,5,AP_RND_MIN_INF,AP_WRAP,0>
        bias: ap_fixed<6,3,AP_TRN,AP_SAT_ZERO,0>
        result: ap_fixed<11,4,AP_TRN_ZERO,AP_SAT_SYM,0>
        weight: ap_fixed<8,3,AP_TRN_ZERO,AP_WRAP,0>
      ReuseFactor: 56
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<7,4,AP_RND_INF,AP_SAT_ZERO,0>
        bias: ap_fixed<5,2,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: ap_fixed<6,4,AP_RND_INF,AP_SAT_ZERO,0>
        weight: ap_fixed<9,1,AP_RND_ZERO,AP_SAT_ZERO,0>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    softmax6:
      Implementation: latency
      Precision:
        accum: ap_fixed<17,8,AP_RND_ZERO,AP_WRAP,0>
        result: ap_fixed<11,2,AP_TRN,AP_SAT_SYM,0>
      TableSize: 64
      Trace: true
      exp_table_t: ap_ufixed<16,5,AP_RND_MIN_INF,AP_SAT,0>
      inv_inp_t: ap_ufixed<15,7,AP_RND_CONV,AP_SAT,0>
      inv_table_t: ap_ufixed<9,2,AP_RND_CONV,AP_SAT,0>
    x0:
      Precision:
        result: ap_fixed<12,3,AP_TRN,AP_SAT_ZERO,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 7
OutputDir: case_25
OutputShapes:
  layer7_out:
  - 6
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
