Model:
  Precision:
    default: fixed<16, 5>
    accum: auto
    result: auto
  ReuseFactor: 50
LayerType:
  Input: {}
  Activation:
    Precision:
      table: ac_fixed<13,3,true,RND_CONV>
    ReuseFactor: 7
    table_t: fixed<14, 6>
  Merge:
    Precision: fixed<18,7,trn_zero,sat>
    ReuseFactor: 8
LayerName:
  qact1:
    ReuseFactor: 50
    TableSize: 512
  qdense2:
    Precision:
      bias: ap_fixed<7,3,RND_INF,SAT>
      accum: ap_fixed<11,3,AP_RND_CONV,AP_SAT>
  qdense2_relu:
    Precision:
      table: ap_fixed<11,3>
    ReuseFactor: 1
    TableSize: 2048
    Trace: true
