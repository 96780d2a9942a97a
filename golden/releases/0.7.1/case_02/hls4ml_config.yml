Backend: Vitis
ClockPeriod: 5
HLSConfig:
  LayerName:
    dense_1:
      Precision:
        accum: ap_fixed<14,2,AP_RND_INF,AP_SAT,0>
        bias: ap_ufixed<10,0,AP_RND,AP_WRAP,3>
        result: ap_fixed<11,3,AP_RND,AP_SAT,0>
        weight: ap_fixed<10,4,AP_RND,AP_WRAP,3>
      Strategy: Latency
    dense_1_linear:
      Precision:
        result: ap_fixed<11,3,AP_RND,AP_SAT,0>
    in0:
      Precision:
        result: ap_fixed<10,3,AP_RND,AP_SAT_SYM,0>
      Strategy: Latency
    softmax_2:
      Precision:
        result: ap_fixed<16,3,AP_RND_INF,AP_SAT,0>
      Strategy: Latency
      exp_table_t: ap_fixed<16,6,AP_RND,AP_SAT,0>
      implementation: stable
      inv_table_t: ap_fixed<14,4,AP_RND,AP_SAT,0>
      table_size: 128
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_02/keras_model.h5'
OutputDir: case_02
OutputPredictions: null
Part: xcku115-flvb2104-2-i
ProjectName: net_v2
