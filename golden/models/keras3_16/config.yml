Model:
  Precision:
    default: fixed<12,5>
    maximum: fixed<22,10,rnd_zero,sat,0>
  ReuseFactor: 4
  Strategy: resource
  BramFactor: 1000000000
  TraceOutput: false
LayerType:
  InputLayer:
    Trace: false
    Precision:
      result: auto
  Conv1D:
    Trace: false
    Precision:
      result: auto
      weight: auto
      bias: auto
      accum: auto
    ReuseFactor: 4
    ParallelizationFactor: 1
    ConvImplementation: LineBuffer
  BatchNormalization:
    Trace: false
    Precision:
      result: auto
      scale: auto
      bias: auto
    ReuseFactor: 4
  LeakyReLU:
    Trace: false
    Precision:
      result: fixed<13, 4, AP_RND_ZERO, AP_SAT, 0>
      param: fixed<5,1,TRN,SAT>
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 11
    table_size: 128
    table_t: ap_fixed<20,8,AP_RND_MIN_INF,AP_SAT_ZERO>
  DepthwiseConv1D:
    Trace: false
    Precision:
      result: auto
      weight: auto
      bias: fixed<7, 1>
      accum: fixed<11, 6, trn, wrap, 0>
    ReuseFactor: 4
    ParallelizationFactor: 3
    ConvImplementation: LineBuffer
    Strategy: Resource
  GlobalAveragePooling1D:
    Trace: false
    Precision:
      result: auto
      accum: auto
    ReuseFactor: 4
  Dense:
    Trace: false
    Precision:
      result: auto
      weight: auto
      bias: auto
      accum: auto
    ReuseFactor: 4
  Softmax:
    Trace: false
    Precision:
      result: ac_fixed<13,6,false,trn_zero,sat>
      table: fixed<11,3>
      exp_table: fixed<18,8,RND,SAT,0>
      inv_table: fixed<13, 6, AP_TRN_ZERO, AP_SAT_ZERO, 0>
      inv_inp: ac_fixed<16,5,true>
      accum: fixed<18,8,RND,SAT,0>
    ReuseFactor: 4
    Skip: false
    table_size: 512
    implementation: stable
    Strategy: Stable
    exp_table_t: ap_ufixed<17,8,AP_TRN,AP_SAT>
    inv_table_t: ap_fixed<15,4,AP_RND,AP_SAT_SYM>
    inv_inp_t: ap_ufixed<16,6,AP_TRN,AP_WRAP,0>
LayerName:
  conv1:
    Precision: auto
    Strategy: Latency
    ParallelizationFactor: 5
  depthwise4:
    Precision:
      result: ac_fixed<14, 4, true, AC_RND_INF, AC_WRAP>
      weight: auto
      accum: auto
    ReuseFactor: 8
    Strategy: Latency
    ParallelizationFactor: 2
