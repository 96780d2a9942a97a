Model:
  Precision:
    default: fixed<15, 5>
    maximum: fixed<21, 7, RND_ZERO, SAT>
  ReuseFactor: 4
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
LayerName:
  global_in:
    Trace: false
    Precision:
      result: auto
  Add_0_param0:
    Trace: false
    Precision:
      result: auto
  Add_1_param0:
    Trace: false
    Precision:
      result: auto
  BatchNormalization_0_param0:
    Trace: false
    Precision:
      result: auto
  BatchNormalization_0_param1:
    Trace: false
    Precision:
      result: auto
  BatchNormalization_0_param2:
    Trace: false
    Precision:
      result: auto
  BatchNormalization_0_param3:
    Trace: false
    Precision:
      result: auto
  Add_2_param0:
    Trace: false
    Precision:
      result: auto
  MatMul_0_param0:
    Trace: false
    Precision:
      result: auto
  MatMul_1_param0:
    Trace: false
    Precision:
      result: auto
  MatMul_2_param0:
    Trace: false
    Precision:
      result: auto
  MatMul_0:
    Trace: false
    Precision:
      result: auto
      accum: auto
    ReuseFactor: 4
  Add_0:
    Trace: false
    Precision:
      result: auto
    ReuseFactor: 4
  Relu_0:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 4
    TableSize: 1024
  MatMul_1:
    Trace: false
    Precision:
      result: auto
      accum: auto
    ReuseFactor: 4
  Add_1:
    Trace: false
    Precision:
      result: auto
    ReuseFactor: 4
  BatchNormalization_0:
    Trace: false
    Precision:
      result: auto
    ReuseFactor: 4
  Relu_1:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 4
    TableSize: 1024
  MatMul_2:
    Trace: false
    Precision:
      result: auto
      accum: auto
    ReuseFactor: 4
  Add_2:
    Trace: false
    Precision:
      result: auto
    ReuseFactor: 4
  Softmax_0:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
      exp_table: fixed<18,8,RND,SAT,0>
      inv_table: fixed<18,8,RND,SAT,0>
      inv_inp: fixed<18,8,RND,SAT,0>
      accum: fixed<18,8,RND,SAT,0>
    ReuseFactor: 4
    TableSize: 1024
    Implementation: stable
    Skip: false
