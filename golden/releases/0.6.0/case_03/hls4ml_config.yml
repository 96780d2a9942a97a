Backend: Vivado
Board: null
ClockPeriod: 10
HLSConfig:
  LayerName:
    dense_1:
      Precision:
        accum: ap_fixed<14,2,AP_RND_MIN_INF,AP_SAT,0>
        bias: ap_fixed<9,3,AP_RND_INF,AP_SAT_SYM,0>
        result: ap_fixed<10,3>
        weight: ap_fixed<8,2,AP_RND,AP_SAT,0>
      Strategy: Latency
    dense_1_linear:
      Precision:
        result: ap_fixed<10,3>
    dense_3:
      Precision:
        accum: ap_fixed<10,2,AP_RND_ZERO,AP_SAT,0>
        bias: ap_fixed<7,2,AP_RND_CONV,AP_WRAP,3>
        result: ap_fixed<11,3,AP_RND,AP_SAT_SYM,0>
        weight: ap_fixed<8,2,AP_TRN,AP_SAT_SYM,0>
      Strategy: Latency
    dense_3_linear:
      Precision:
        result: ap_fixed<11,3,AP_RND,AP_SAT_SYM,0>
    in0:
      Precision:
        result: ap_fixed<11,3,AP_RND,AP_WRAP,3>
      Strategy: Latency
    prelu_2:
      Precision:
        alpha: ap_fixed<10,3>
        result: ap_fixed<12,3,AP_RND,AP_SAT,0>
      Strategy: Latency
    softmax_4:
      Precision:
        result: ap_fixed<16,3,AP_RND_MIN_INF,AP_SAT,0>
      Strategy: Legacy
      exp_table_t: ap_fixed<16,6,AP_RND,AP_SAT,0>
      inv_table_t: ap_fixed<14,4,AP_RND,AP_SAT,0>
      table_size: 128
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_03/keras_model.h5'
OutputDir: case_03
OutputPredictions: null
ProjectName: MyModel
XilinxPart: xcku115-flvb2104-2-i
