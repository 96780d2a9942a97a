OutputDir: project
ProjectName: tagger
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 5
IOType: io_parallel
HLSConfig:
  Model:
    Precision:
      default: ap_fixed<16,6>
      weight: ap_fixed<9,3,RND_ZERO,SAT>
      accum: ap_fixed<13, 7, AP_RND_MIN_INF, AP_WRAP, 2>
      result: ap_fixed<9,4,AP_RND_INF,AP_SAT_SYM>
    ReuseFactor: 8
  LayerType:
    Dense:
      Precision:
        result: auto
      Strategy: Latency
    Concatenate:
      Precision:
        default: ac_fixed<15,5,true,trn,wrap>
        result: auto
      ReuseFactor: 4
  LayerName:
    relu3:
      Precision:
        result: ac_fixed<16,6,false,AC_TRN_ZERO,AC_SAT_ZERO>
        table: fixed<17, 5>
      table_t: ap_fixed<17,8,AP_TRN,AP_SAT_ZERO>
