Model:
  Precision:
    default: fixed<18,6,RND_ZERO,SAT_SYM>
  ReuseFactor: 1
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
LayerType:
  Input:
    Precision: fixed<13,5>
  Conv2DBatchnorm:
    Precision:
      result: auto
      accum: auto
    Strategy: Resource
    ParallelizationFactor: 4
