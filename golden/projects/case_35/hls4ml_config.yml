Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<6,2,AP_RND_ZERO,AP_SAT_SYM,0>
      Trace: true
    act4:
      Precision:
        result: ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0>
      TableSize: 128
      Trace: true
      table_t: ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT_SYM,0>
    bn5:
      Precision:
        bias: ap_fixed<7,1,AP_RND_ZERO,AP_SAT_ZERO,0>
        result: auto
        scale: ap_ufixed<7,1,AP_RND_CONV,AP_SAT_SYM,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_int<8>
        bias: ap_int<5>
        result: ap_int<7>
        weight: ap_int<6>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    fc3:
      Precision:
        accum: auto
        bias: ap_fixed<6,2,AP_RND_MIN_INF,AP_SAT,0>
        result: auto
        weight: ap_fixed<6,2,AP_TRN,AP_SAT_ZERO,0>
      ReuseFactor: 20
      Strategy: Resource
      Trace: true
    x0:
      Precision:
        result: ap_int<5>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 4
OutputDir: case_35
OutputShapes:
  layer6_out:
  - 4
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
