Backend: Vivado
ClockPeriod: 5
HLSConfig:
  LayerName:
    dense_1:
      Precision:
        accum: ap_fixed<12,2,AP_SAT,AP_RND,0>
        bias: ap_fixed<9,3,AP_SAT,AP_RND_INF,0>
        result: ap_fixed<11,3,AP_SAT,AP_RND,0>
        weight: ap_fixed<10,3,AP_SAT_SYM,AP_RND_CONV,0>
      Strategy: Latency
    dense_1_linear:
      Precision:
        result: ap_fixed<11,3,AP_SAT,AP_RND,0>
    in0:
      Precision:
        result: ap_fixed<9,4,AP_WRAP,AP_RND,3>
      Strategy: Latency
    softmax_2:
      Precision:
        result: ap_fixed<16,3,AP_SAT,AP_RND,0>
      Strategy: Latency
      exp_table_t: ap_fixed<16,6,AP_RND,AP_SAT,0>
      inv_table_t: ap_fixed<14,4,AP_RND,AP_SAT,0>
      table_size: 256
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
KerasModel: !keras_model 'case_03/keras_model.h5'
OutputDir: case_03
ProjectName: MyModel
XilinxPart: xcku115-flvb2104-2-i
