Model:
  Precision:
    default: ap_fixed<16, 7>
    accum: auto
    result: auto
    maximum: ac_fixed<22, 9, true>
  ReuseFactor: 3
LayerType:
  Input: {}
  Dense:
    Precision:
      default: ap_fixed<18, 7, rnd_conv, sat_sym>
      weight: fixed<6,3,RND_CONV>
      accum: fixed<12,7>
    ReuseFactor: 50
    Strategy: Resource
  Concatenate:
    Precision: ap_fixed<14, 6, RND, SAT>
    ReuseFactor: 2
LayerName:
  in0:
    Precision:
      result: ap_fixed<11, 3>
  dense3:
    Precision: fixed<14,5,RND,SAT_ZERO>
    ReuseFactor: 50
    Strategy: Resource
  dense3_relu:
    Precision:
      table: ap_fixed<13, 7, AP_TRN, AP_WRAP, 0>
  norm6:
    Precision:
      scale: auto
      bias: fixed<10,1>
  dropout7:
    Precision: fixed<14,4,trn_zero,wrap,1>
    ReuseFactor: 5
    TableSize: 2048
    table_t: fixed<15, 3, AP_TRN, AP_WRAP, 0>
  dense8_softsign:
    Precision:
      result: ap_fixed<11,6,AP_RND,AP_SAT_SYM>
    ReuseFactor: 1
    TableSize: 2048
