Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        result: ap_ufixed<7,4,AP_RND,AP_SAT_ZERO,0>
      TableSize: 512
      Trace: true
      table_t: ap_fixed<14,4,AP_TRN,AP_SAT_ZERO,0>
    act4:
      Precision:
        param: ap_fixed<7,1,AP_RND_MIN_INF,AP_SAT_SYM,0>
        result: ap_fixed<8,4,AP_RND_MIN_INF,AP_SAT_SYM,0>
      TableSize: 64
      Trace: true
      table_t: ap_fixed<15,3,AP_TRN_ZERO,AP_WRAP,0>
    bn5:
      Precision:
        bias: ap_fixed<5,2,AP_RND,AP_SAT,0>
        result: auto
        scale: ap_fixed<7,5,AP_RND_ZERO,AP_WRAP,3>
      Trace: true
    fc1:
      Precision:
        accum: ap_int<10>
        bias: ap_int<5>
        result: ap_int<7>
        weight: ap_int<6>
      ReuseFactor: 2
      Strategy: Resource
      Trace: true
    fc3:
      Precision:
        accum: auto
        bias: ap_fixed<7,4,AP_RND_MIN_INF,AP_SAT_ZERO,0>
        result: auto
        weight: ap_fixed<8,-1,AP_RND_CONV,AP_SAT,0>
      ReuseFactor: 2
      Strategy: Latency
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
  - 10
OutputDir: case_11
OutputShapes:
  layer6_out:
  - 9
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: false
