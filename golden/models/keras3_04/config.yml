Model:
  Precision:
    default: ap_fixed<16, 4, AP_TRN, AP_WRAP, 0>
    maximum: ap_fixed<16,8,AP_TRN,AP_SAT>
  ReuseFactor: 2
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
LayerName:
  in0:
    Trace: false
    Precision:
      result: auto
  in1:
    Trace: false
    Precision:
      result: auto
  dense1:
    Trace: false
    Precision:
      result: fixed<11,3>
      weight: auto
      bias: fixed<6, 1, RND_MIN_INF, SAT_SYM>
    Strategy: Resource
  dense2:
    Trace: false
    Precision:
      result: auto
      weight: auto
      bias: auto
  dense2_softsign:
    Trace: false
    Precision:
      result: auto
      table: ac_fixed<16,7>
  sub3:
    Trace: false
    Precision:
      result: auto
  softplus4:
    Trace: false
    Precision:
      result: auto
  mul5:
    Trace: false
    Precision:
      result: auto
  dense6:
    Trace: false
    Precision:
      result: auto
      weight: auto
      bias: auto
LayerType:
  Activation:
    Precision:
      table: ap_fixed<13, 6, AP_RND_ZERO, AP_SAT, 0>
