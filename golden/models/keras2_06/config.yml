Model:
  Precision:
    default: ap_fixed<11, 4, AP_RND_CONV, AP_SAT_ZERO>
    accum: auto
    result: auto
  ReuseFactor: 4
LayerType:
  DepthwiseConv1D:
    Precision:
      result: auto
      accum: fixed<17,4,RND_INF,SAT_ZERO>
    ParallelizationFactor: 3
  Activation:
    Precision:
      result: ap_fixed<8, 3, AP_TRN_ZERO, AP_WRAP, 0>
      table: ac_fixed<15,3,1,AC_RND_CONV,AC_SAT_ZERO>
    TableSize: 256
    ReuseFactor: 4
  SeparableConv1D:
    Precision: fixed<17,5,AP_RND_INF,AP_SAT>
    ParallelizationFactor: 5
  GlobalPooling1D:
    Precision: ap_fixed<17, 7>
    ReuseFactor: 50
LayerName:
  mul3: {}
  gavg4:
    Precision:
      accum: auto
    ReuseFactor: 11
