Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act4:
      Precision:
        param: ap_fixed<10,2,AP_RND_INF,AP_WRAP,0>
        result: ap_fixed<10,3,AP_TRN_ZERO,AP_SAT,0>
      Trace: true
    act6:
      Precision:
        result: ap_fixed<7,2,AP_TRN_ZERO,AP_SAT,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_fixed<9,5,AP_RND_ZERO,AP_SAT,0>
        bias: ap_fixed<8,3,AP_RND,AP_WRAP,1>
        result: ap_fixed<12,3,AP_RND_INF,AP_SAT_ZERO,0>
        weight: ap_fixed<5,1,AP_RND_MIN_INF,AP_SAT_ZERO,0>
      ReuseFactor: 4
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: ap_fixed<14,3,AP_RND,AP_SAT,0>
        bias: ap_fixed<11,1,AP_TRN,AP_SAT,0>
        result: ap_fixed<7,5,AP_RND_CONV,AP_SAT_SYM,0>
        weight: ap_fixed<9,3,AP_TRN_ZERO,AP_SAT_ZERO,0>
      ReuseFactor: 132
      Strategy: Resource
      Trace: true
    fc5:
      Precision:
        accum: ap_fixed<11,4,AP_TRN,AP_SAT_SYM,0>
        bias: ap_fixed<10,2,AP_TRN_ZERO,AP_SAT,0>
        result: ap_fixed<5,6,AP_RND_CONV,AP_SAT,0>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    sign2:
      Precision: {}
      Trace: true
    x0:
      Precision:
        result: ap_fixed<11,3,AP_RND_CONV,AP_SAT_SYM,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 8
OutputDir: case_31
OutputShapes:
  layer7_out:
  - 12
Part: xcvu13p-flga2577-2-e
ProjectName: jet_tagger
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: false
