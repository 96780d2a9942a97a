Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<6,3,AP_RND,AP_SAT_ZERO,0>
      TableSize: 256
      Trace: true
      table_t: ap_fixed<9,2,AP_TRN,AP_SAT,0>
    act4:
      Precision:
        result: ap_fixed<11,3,AP_TRN,AP_WRAP,2>
      TableSize: 512
      Trace: true
      table_t: ap_fixed<16,3,AP_RND_ZERO,AP_SAT_SYM,0>
    bn3:
      Precision:
        bias: ap_fixed<6,2,AP_RND,AP_SAT,0>
        result: ap_fixed<6,4,AP_TRN,AP_SAT,0>
        scale: ap_fixed<11,5,AP_RND_CONV,AP_SAT_SYM,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<16,6,AP_TRN_ZERO,AP_SAT,0>
        bias: ap_fixed<7,4,AP_RND_MIN_INF,AP_SAT_SYM,0>
        result: ap_fixed<12,5,AP_RND_INF,AP_SAT,0>
        weight: ap_ufixed<11,2,AP_TRN_ZERO,AP_SAT_SYM,0>
      ReuseFactor: 14
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<9,3,AP_TRN,AP_SAT,0>
        bias: ap_fixed<8,3,AP_RND_INF,AP_SAT_ZERO,0>
        result: ap_fixed<10,3,AP_TRN,AP_WRAP,1>
        weight: ap_fixed<10,1,AP_RND_ZERO,AP_WRAP,3>
      ReuseFactor: 24
      Strategy: Resource
      Trace: true
    softmax6:
      Implementation: latency
      Precision:
        result: ap_ufixed<8,1,AP_TRN,AP_SAT,0>
      TableSize: 512
      Trace: true
    x0:
      Precision:
        result: ap_ufixed<6,2,AP_RND_MIN_INF,AP_SAT_SYM,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 7
OutputDir: case_01
OutputShapes:
  layer7_out:
  - 4
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: false
