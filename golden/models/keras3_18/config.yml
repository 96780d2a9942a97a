OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vivado
ClockPeriod: 5
IOType: io_stream
HLSConfig:
  Model:
    Precision: fixed<15,6>
    ReuseFactor: 8
  LayerType:
    ParametrizedActivation:
      Precision: auto
      ReuseFactor: 4
      TableSize: 512
    Dense:
      Precision:
        bias: ap_fixed<6,1,AP_RND_MIN_INF,AP_SAT,0>
        accum: auto
        weight: fixed<6,3,TRN_ZERO,SAT>
      ReuseFactor: 1
      Strategy: Resource
    ThresholdedReLU:
      Precision:
        param: fixed<4,1>
        table: ap_fixed<14,4,AP_RND_ZERO,AP_SAT_ZERO>
      TableSize: 64
    HardActivation:
      Precision:
        result: ap_ufixed<14, 6, rnd_zero, sat_zero>
        slope: auto
        table: fixed<16,8>
      TableSize: 512
      table_t: ac_fixed<11,4,1>
    Softmax:
      Precision:
        result: ap_fixed<12, 4>
        table: fixed<19,8,RND_CONV,SAT,0>
        exp_table: ap_fixed<16,6>
        inv_table: ap_fixed<13,3,AP_TRN,AP_SAT_SYM,0>
      ReuseFactor: 7
  LayerName:
    relu2:
      Precision:
        table: fixed<16,5,RND_MIN_INF,SAT>
      ReuseFactor: 1
    dense3:
      Precision:
        accum: auto
      Strategy: Resource
      Trace: true
    dense6:
      Precision:
        accum: ap_fixed<19,6,AP_RND_MIN_INF>
      ReuseFactor: 16
    softmax7:
      Skip: true
