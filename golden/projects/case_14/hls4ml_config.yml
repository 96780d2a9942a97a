Backend: Vivado
ClockPeriod: 10
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<8,6,AP_RND_CONV,AP_SAT,0>
      TableSize: 512
      Trace: true
      table_t: ap_ufixed<10,2,AP_RND,AP_SAT,0>
    act4:
      Precision:
        result: ap_ufixed<7,2,AP_RND_INF,AP_WRAP,1>
      TableSize: 256
      Trace: true
      table_t: ap_fixed<18,1,AP_RND_CONV,AP_SAT_ZERO,0>
    fc1:
      Precision:
        accum: ap_fixed<7,4,AP_TRN,AP_WRAP,1>
        bias: ap_fixed<7,4,AP_TRN,AP_SAT_SYM,0>
        result: ap_fixed<8,5>
        weight: ap_fixed<5,2,AP_RND,AP_SAT,0>
      ReuseFactor: 22
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0>
        bias: ap_fixed<11,4,AP_RND_ZERO,AP_SAT,0>
        result: ap_ufixed<9,2,AP_TRN_ZERO,AP_WRAP,3>
        weight: ap_fixed<6,0,AP_RND_ZERO,AP_SAT,0>
      ReuseFactor: 15
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<8,2,AP_TRN_ZERO,AP_SAT_ZERO,0>
        bias: ap_fixed<5,4,AP_RND_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<8,2>
        weight: ap_fixed<8,2,AP_RND,AP_WRAP,1>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    softmax6:
      Implementation: legacy
      Precision:
        accum: ap_fixed<13,4,AP_RND_MIN_INF,AP_WRAP,0>
        result: ap_ufixed<10,1,AP_RND_CONV,AP_SAT,0>
      TableSize: 64
      Trace: true
      exp_table_t: ap_fixed<11,2,AP_TRN_ZERO,AP_SAT,0>
      inv_inp_t: ap_fixed<10,4,AP_RND_ZERO,AP_SAT,0>
      inv_table_t: ap_fixed<10,3,AP_TRN_ZERO,AP_SAT,0>
    x0:
      Precision:
        result: ap_fixed<10,3,AP_RND_ZERO,AP_SAT,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 10
OutputDir: case_14
OutputShapes:
  layer7_out:
  - 9
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: trigger
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
