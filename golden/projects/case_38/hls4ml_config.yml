Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_ufixed<5,2,AP_RND_CONV,AP_SAT_SYM,0>
      TableSize: 64
      Trace: true
      table_t: ap_ufixed<14,3,AP_TRN_ZERO,AP_SAT_ZERO,0>
    act4:
      Precision:
        result: ap_fixed<12,1,AP_RND_CONV,AP_WRAP,1>
      TableSize: 1024
      Trace: true
      table_t: ap_fixed<8,1,AP_TRN,AP_SAT_SYM,0>
    fc1:
      Precision:
        accum: ap_fixed<7,4,AP_RND_ZERO,AP_SAT_SYM,0>
        bias: ap_fixed<9,2,AP_RND_ZERO,AP_SAT,0>
        result: ap_fixed<6,4,AP_RND_INF,AP_SAT_SYM,0>
        weight: ap_fixed<10,4,AP_RND_ZERO,AP_SAT_SYM,0>
      ReuseFactor: 14
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<7,2,AP_RND_INF,AP_WRAP,0>
        bias: ap_fixed<9,2,AP_RND_CONV,AP_SAT_SYM,0>
        result: ap_fixed<12,3,AP_TRN,AP_SAT_ZERO,0>
        weight: ap_fixed<5,1,AP_RND,AP_SAT_SYM,0>
      ReuseFactor: 2
      Strategy: Latency
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<9,3,AP_RND_ZERO,AP_SAT_ZERO,0>
        bias: ap_fixed<8,4,AP_RND_MIN_INF,AP_SAT,0>
        result: ap_fixed<5,3,AP_RND_CONV,AP_SAT_ZERO,0>
        weight: ap_fixed<6,3,AP_RND_CONV,AP_SAT_ZERO,0>
      ReuseFactor: 1
      Strategy: Resource
      Trace: true
    softmax6:
      Implementation: legacy
      Precision:
        result: ap_ufixed<11,1,AP_TRN_ZERO,AP_SAT_SYM,0>
      TableSize: 128
      Trace: true
    x0:
      Precision:
        result: ap_fixed<8,3,AP_RND_CONV,AP_WRAP,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 5
OutputDir: case_38
OutputShapes:
  layer7_out:
  - 8
Part: xcvu13p-flga2577-2-e
ProjectName: jet_tagger
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
