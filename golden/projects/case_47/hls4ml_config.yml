Backend: Vivado
ClockPeriod: 3.125
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    act2:
      Precision:
        param: ap_ufixed<8,2,AP_TRN_ZERO,AP_SAT_SYM,0>
        result: ap_fixed<5,8,AP_RND_CONV,AP_SAT,0>
      TableSize: 64
      Trace: true
      table_t: ap_ufixed<10,4,AP_RND_ZERO,AP_SAT,0>
    act4:
      Precision:
        result: ap_fixed<6,1,AP_RND_INF,AP_SAT_ZERO,0>
      Trace: true
    bn5:
      Precision:
        bias: ap_fixed<5,4,AP_RND,AP_SAT_SYM,0>
        result: auto
        scale: ap_fixed<8,4,AP_RND_INF,AP_SAT,0>
      Trace: true
    fc1:
      Precision:
        accum: ap_int<7>
        bias: ap_int<5>
        result: ap_uint<7>
        weight: ap_int<6>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    fc3:
      Precision:
        accum: auto
        bias: ap_fixed<8,2,AP_RND,AP_WRAP,0>
        result: auto
        weight: ap_fixed<7,-2,AP_TRN_ZERO,AP_SAT_SYM,0>
      ReuseFactor: 1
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
  - 10
OutputDir: case_47
OutputShapes:
  layer6_out:
  - 5
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
