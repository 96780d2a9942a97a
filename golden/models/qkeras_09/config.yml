Model:
  Precision:
    default: ac_fixed<13, 5, true, AC_TRN, AC_SAT_ZERO>
  ReuseFactor: 50
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
