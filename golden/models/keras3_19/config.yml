Model:
  Precision:
    default: ac_fixed<13,6>
    maximum: ap_fixed<17,8>
  ReuseFactor: 1
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
LayerName:
  in0:
    Trace: false
    Precision:
      result: auto
  depthwise1:
    Trace: false
    Precision:
      result: ap_fixed<8,3,AP_RND_CONV,AP_SAT_SYM>
      weight: auto
      bias: auto
      accum: auto
    ReuseFactor: 1
    ParallelizationFactor: 1
    ConvImplementation: LineBuffer
  conv2:
    Trace: false
    Precision:
      result: ap_fixed<12, 6, AP_RND_CONV, AP_SAT_SYM>
      weight: auto
      bias: auto
      accum: auto
    ReuseFactor: 1
    ParallelizationFactor: 4
    ConvImplementation: LineBuffer
  prelu3:
    Trace: false
    Precision:
      result: auto
      param: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 1024
  dense4:
    Trace: false
    Precision:
      result: auto
      weight: auto
      bias: auto
      accum: auto
    ReuseFactor: 1
  softmax5:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
      exp_table: fixed<18,8,RND,SAT,0>
      inv_table: fixed<18,8,RND,SAT,0>
      inv_inp: fixed<18,8,RND,SAT,0>
      accum: fixed<18,8,RND,SAT,0>
    ReuseFactor: 1
    TableSize: 128
    Implementation: latency
    Skip: false
    exp_table_t: ufixed<19, 8, RND_INF, SAT>
    inv_table_t: ac_fixed<12, 4, true>
