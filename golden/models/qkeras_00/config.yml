Model:
  Precision:
    default: ap_fixed<16, 6, AP_TRN, AP_WRAP, 0>
  ReuseFactor: 1
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
LayerName:
  in0:
    Trace: false
    Precision:
      result: auto
  qdense1:
    Trace: false
    Precision:
      result: auto
      weight: fixed<8,1,TRN,WRAP,0>
      bias: auto
      accum: auto
    ReuseFactor: 1
  qdense1_linear:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 1024
  qact2:
    Trace: false
    Precision:
      result: ufixed<7,1,RND_CONV,SAT,0>
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 1024
  qdense3:
    Trace: false
    Precision:
      result: auto
      weight: fixed<4,1,TRN,WRAP,0>
      bias: fixed<8,1,TRN,WRAP,0>
      accum: auto
    ReuseFactor: 1
  qdense3_linear:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 1024
  qact4:
    Trace: false
    Precision:
      result: ufixed<5,0,RND_CONV,SAT,0>
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 1024
  qdense5:
    Trace: false
    Precision:
      result: auto
      weight: fixed<6,3,TRN,WRAP,0>
      bias: fixed<6,1,TRN,WRAP,0>
      accum: auto
    ReuseFactor: 1
  qdense5_linear:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 1
    TableSize: 1024
  softmax6:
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
