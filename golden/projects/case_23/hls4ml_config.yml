Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_fixed<7,2,AP_RND,AP_SAT_SYM,0>
      Trace: true
    act4:
      Precision:
        param: ap_fixed<7,1,AP_RND_CONV,AP_WRAP,2>
        result: ap_fixed<5,3,AP_RND_MIN_INF,AP_SAT,0>
      Trace: true
    bn5:
      Precision:
        bias: ap_fixed<8,3,AP_RND,AP_SAT_ZERO,0>
        result: auto
        scale: ap_fixed<8,2,AP_TRN_ZERO,AP_SAT_ZERO,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_int<10>
        bias: ap_int<5>
        result: ap_int<6>
        weight: ap_int<6>
      ReuseFactor: 3
      Strategy: Latency
      Trace: true
    fc3:
      Precision:
        accum: auto
        bias: ap_fixed<6,2,AP_RND_ZERO,AP_SAT_SYM,0>
        result: auto
        weight: ap_fixed<6,3,AP_RND_ZERO,AP_SAT_SYM,0>
      ReuseFactor: 48
      Strategy: Resource
      Trace: true
    x0:
      Precision:
        result: ap_uint<5>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputShapes:
  x0:
  - 3
OutputDir: case_23
OutputShapes:
  layer6_out:
  - 8
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: trigger
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
