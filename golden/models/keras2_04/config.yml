Model:
  Precision:
    default: fixed<16,6>
    maximum: fixed<19,10,RND_ZERO,SAT_SYM>
  ReuseFactor: 1
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
  PipelineStyle: pipeline
LayerName:
  in0:
    Trace: false
    Precision:
      result: auto
  pad1:
    Trace: false
    Precision:
      result: ap_fixed<12,5,AP_RND_ZERO,AP_SAT_ZERO>
  conv2:
    Trace: false
    Precision:
      result: auto
      weight: auto
      bias: auto
    ReuseFactor: 8
    ParallelizationFactor: 5
  conv2_linear:
    Trace: false
    Precision:
      result: ap_int<5>
      table: fixed<17, 7, RND, SAT_ZERO>
  norm3:
    Trace: false
    Precision:
      result: auto
      scale: ac_fixed<7,1>
      bias: auto
  separable4:
    Trace: false
    Precision:
      result: auto
      depthwise: auto
      pointwise: auto
      bias: auto
  separable4_linear:
    Trace: false
    Precision:
      result: auto
  avgpool5:
    Trace: false
    Precision:
      result: auto
  gmax6:
    Trace: false
    Precision:
      result: auto
  dense7:
    Trace: false
    Precision:
      result: auto
      weight: auto
      bias: auto
  dense7_hard_sigmoid:
    Trace: false
    Precision:
      result: ap_ufixed<12, 3, AP_RND_ZERO, AP_SAT, 0>
      slope: auto
      shift: auto
