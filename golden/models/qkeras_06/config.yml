Model:
  Precision:
    default: ap_fixed<16, 5, TRN_ZERO, SAT>
  ReuseFactor: 3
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
      weight: fixed<8,2,TRN,WRAP,0>
      bias: fixed<4,1,TRN,WRAP,0>
  qdense1_linear:
    Trace: false
    Precision:
      result: auto
  qnorm2:
    Trace: false
    Precision:
      result: auto
      scale: auto
      bias: auto
      mean: fixed<16,6,TRN,WRAP,0>
      variance: fixed<16,6,TRN,WRAP,0>
      beta: fixed<16,6,TRN,WRAP,0>
      gamma: fixed<16,6,TRN,WRAP,0>
  qact3:
    Trace: false
    Precision:
      result: ufixed<6,1,RND_CONV,SAT,0>
      table: ap_fixed<13,4,AP_RND_INF,AP_SAT,0>
  qdense4:
    Trace: false
    Precision:
      result: auto
      weight: fixed<5,3,TRN,WRAP,0>
      bias: fixed<8,1,TRN,WRAP,0>
      accum: auto
  qdense4_linear:
    Trace: false
    Precision:
      result: auto
