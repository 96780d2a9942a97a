Model:
  Precision:
    default: fixed<16,6>
  ReuseFactor: 8
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
