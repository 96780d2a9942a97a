Model:
  Precision:
    default: ap_fixed<16,7>
  ReuseFactor: 5
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
