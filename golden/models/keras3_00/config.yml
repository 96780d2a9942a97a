Model:
  Precision:
    default: ac_fixed<16,6,1>
    maximum: ap_fixed<18,10>
  ReuseFactor: 1
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
LayerName:
  in0:
    Trace: false
    Precision:
      result: auto
  dense1:
    Trace: false
    Precision:
      result: auto
      weight: auto
      bias: auto
      accum: auto
    ReuseFactor: 1
  dense1_relu:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 1024
  dense2:
    Trace: false
    Precision:
      result: auto
      weight: auto
      bias: auto
      accum: auto
    ReuseFactor: 1
  norm3:
    Trace: false
    Precision:
      result: auto
      scale: auto
      bias: auto
    ReuseFactor: 1
  relu4:
    Trace: false
    Precision:
      result: auto
      param: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 1024
  dense5:
    Trace: false
    Precision:
      result: auto
      weight: auto
      bias: auto
      accum: auto
    ReuseFactor: 1
  dense5_softmax:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
      exp_table: fixed<18,8,RND,SAT,0>
      inv_table: fixed<18,8,RND,SAT,0>
      inv_inp: fixed<18,8,RND,SAT,0>
      accum: fixed<18,8,RND,SAT,0>
    ReuseFactor: 1
    TableSize: 1024
    Implementation: stable
    Skip: false
