Model:
  Precision:
    default: fixed<15, 6, RND, SAT_SYM>
    bias: fixed<9,2,TRN,SAT>
    accum: auto
    result: auto
  ReuseFactor: 8
  Strategy: resource
LayerType:
  Input:
    Trace: true
  Dense:
    Precision: ap_fixed<16,4,AP_RND_MIN_INF,AP_SAT>
    ReuseFactor: 23
LayerName:
  conv1_relu:
    Precision:
      result: ap_ufixed<10,5,TRN_ZERO,WRAP,1>
      table: ap_fixed<17,8,AP_TRN,AP_SAT>
    ReuseFactor: 16
    TableSize: 64
  conv3:
    Precision: auto
    ReuseFactor: 3
    Strategy: Resource
    ParallelizationFactor: 5
  dense5:
    Precision:
      result: fixed<11,3,RND_MIN_INF,WRAP,2>
      weight: fixed<12, 3, TRN, WRAP, 0>
