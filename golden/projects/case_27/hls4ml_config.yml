Backend: Vitis
ClockPeriod: 3.125
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        param: ap_fixed<12,1,AP_RND_CONV,AP_WRAP,0>
        result: ap_ufixed<8,2,AP_TRN,AP_SAT,0>
      TableSize: 100
      Trace: true
      table_t: ap_fixed<10,5,AP_RND,AP_SAT,0>
    act4:
      Precision:
        param: ap_ufixed<6,3,AP_RND_INF,AP_SAT_ZERO,0>
        result: ap_fixed<11,3,AP_RND_MIN_INF,AP_WRAP,0>
      Trace: true
    bn1:
      Precision:
        bias: ap_fixed<8,3,AP_TRN,AP_WRAP,1>
        result: ap_fixed<7,3,AP_RND,AP_SAT,0>
        scale: ap_ufixed<8,1,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<14,3,AP_RND_CONV,AP_SAT_ZERO,0>
        bias: ap_fixed<9,4,AP_RND,AP_SAT,0>
        result: ap_fixed<6,3,AP_RND_MIN_INF,AP_SAT,0>
        weight: ap_fixed<10,3,AP_RND_INF,AP_WRAP,3>
      ReuseFactor: 9
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<8,3,AP_TRN,AP_SAT_SYM,0>
        bias: ap_fixed<6,1,AP_RND_MIN_INF,AP_WRAP,0>
        result: ap_fixed<6,3,AP_RND_INF,AP_WRAP,2>
        weight: ap_fixed<8,1,AP_RND_INF,AP_WRAP,1>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    softmax6:
      Implementation: argmax
      Precision:
        accum: ap_fixed<14,3>
        result: ap_fixed<13,2,AP_TRN_ZERO,AP_SAT_SYM,0>
      TableSize: 64
      Trace: true
      exp_table_t: ap_fixed<8,2,AP_RND_CONV,AP_SAT,0>
      inv_inp_t: ap_fixed<15,4,AP_TRN_ZERO,AP_SAT,0>
      inv_table_t: ap_fixed<13,3,AP_RND_CONV,AP_SAT,0>
    x0:
      Precision:
        result: ap_fixed<5,5,AP_RND,AP_WRAP,2>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 9
OutputDir: case_27
OutputShapes:
  layer7_out:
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
