KerasModel: digits.keras
Backend: Vitis
HLSConfig:
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
  LayerName:
    softmax:
      inp_norm_t: ap_ufixed<10,4,AP_RND,AP_SAT>
      exp_table_t: ap_ufixed<16,1,AP_RND,AP_SAT>
      inv_inp_t: ap_ufixed<14,4,AP_RND,AP_SAT>
      inv_table_t: ap_ufixed<16,1,AP_RND,AP_SAT>
