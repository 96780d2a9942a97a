Model:
  Precision: ac_fixed<16,6,true>
  ReuseFactor: 2
LayerType:
  Constant: {}
  BatchNormOnnx:
    ReuseFactor: 2
  MatMul:
    Precision:
      result: fixed<15,5,AP_RND_MIN_INF,AP_SAT>
      accum: auto
    ReuseFactor: 2
    Strategy: Resource
    Trace: true
  Merge:
    ReuseFactor: 50
    Precision: auto
LayerName:
  BatchNormalization_0_param2:
    Precision:
      result: auto
  Add_1_param0: {}
  MatMul_0_param0: {}
  MatMul_2_param0: {}
  MatMul_1:
    ReuseFactor: 2
  Add_1: {}
  Softmax_0:
    Implementation: latency
    exp_table_t: ac_fixed<19,8,true,RND_INF,SAT>
    inv_table_t: ufixed<16,7,TRN,SAT>
