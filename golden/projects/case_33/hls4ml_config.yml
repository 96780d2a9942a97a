Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        param: ap_fixed<40,1,AP_RND_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<31,4,AP_RND_INF,AP_SAT_ZERO,0>
      Trace: true
    act4:
      Precision:
        result: ap_ufixed<33,4,AP_RND,AP_SAT,0>
      Trace: true
    fc1:
      Precision:
        accum: auto
        bias: ap_fixed<34,3,AP_TRN_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<38,4,AP_RND_ZERO,AP_SAT,0>
        weight: ap_fixed<35,4,AP_RND_ZERO,AP_SAT,0>
      ReuseFactor: 35
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: auto
        bias: ap_fixed<39,2,AP_TRN_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<31,4,AP_RND_CONV,AP_SAT,0>
        weight: ap_fixed<34,3,AP_TRN_ZERO,AP_WRAP,2>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    x0:
      Precision:
        result: ap_fixed<35,5,AP_TRN_ZERO,AP_WRAP,0>
      Trace: true
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputShapes:
  x0:
  - 5
OutputDir: case_33
OutputShapes:
  layer5_out:
  - 6
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
