KerasModel: digits_cnn.keras
Backend: Vitis
IOType: io_stream
HLSConfig:
  Model:
    Precision: ap_fixed<18,7>
    ReuseFactor: 9
    Strategy: Resource
  LayerName:
    softmax:
      inp_norm_t: ap_ufixed<10,4,AP_RND,AP_SAT>
      exp_table_t: ap_ufixed<16,1,AP_RND,AP_SAT>
      inv_inp_t: ap_ufixed<14,4,AP_RND,AP_SAT>
      inv_table_t: ap_ufixed<16,1,AP_RND,AP_SAT>
