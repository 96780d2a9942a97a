Model:
  Precision:
    default: ap_fixed<11, 4, AP_TRN_ZERO, AP_SAT>
  ReuseFactor: 4
  Strategy: Resource
  BramFactor: 1000000000
  TraceOutput: false
