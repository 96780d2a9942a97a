OutputDir: project
ProjectName: myproject
XilinxPart: xcku115-flvb2104-2-i
Backend: Vivado
ClockPeriod: 4
IOType: io_parallel
HLSConfig:
  Model:
    Precision:
      default: ac_fixed<13, 4, 1, AP_TRN_ZERO, AP_SAT_SYM>
      result: ap_fixed<13, 4, AP_RND_ZERO, AP_SAT_ZERO>
    ReuseFactor: 50
  LayerType:
    Dense:
      Precision:
        result: ac_fixed<13,4,1,RND_MIN_INF,SAT_ZERO>
        weight: ap_fixed<7,3>
        bias: ap_fixed<10, 2>
      ReuseFactor: 7
    Merge:
      Precision:
        result: ap_fixed<11, 3, AP_TRN, AP_SAT, 0>
    Softmax:
      Precision:
        result: fixed<9,3,RND_ZERO,SAT_ZERO,0>
        exp_table: ap_fixed<15,8,AP_TRN_ZERO,AP_SAT_SYM,0>
        inv_table: fixed<14, 3, rnd_inf, sat_zero>
      ReuseFactor: 5
      table_size: 64
  LayerName:
    dense3:
      Precision:
        accum: ap_fixed<14,4,TRN,WRAP,0>
      Strategy: Latency
    dense3_selu:
      table_size: 256
    dense5:
      Precision: ap_fixed<17,6>
      ReuseFactor: 11
      Strategy: Resource
    prelu6:
      Precision:
        result: ufixed<16,6>
        param: ap_fixed<9, 1>
        table: ap_fixed<15,7,AP_TRN,AP_WRAP,2>
      table_t: ap_fixed<12, 4, rnd_min_inf, wrap, 1>
    dense7:
      Precision:
        result: ap_fixed<13, 6, AP_TRN, AP_WRAP, 0>
        weight: auto
        bias: fixed<6,2,AP_RND_ZERO,AP_SAT_SYM>
      ReuseFactor: 8
      Strategy: Resource
    softmax8:
      Precision:
        result: fixed<9,5,RND_INF,SAT_SYM>
      ReuseFactor: 2
      table_size: 128
      implementation: legacy
      Strategy: Stable
      exp_table_t: fixed<15,8,RND_MIN_INF>
      inv_table_t: ac_fixed<16, 7, 0>
      inv_inp_t: ap_ufixed<17,6>
