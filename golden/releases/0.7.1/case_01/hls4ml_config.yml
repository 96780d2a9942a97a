AcceleratorConfig:
  Board: pynq-z2
  Driver: python
  Interface: axi_stream
  Precision:
    Input: float
    Output: float
Backend: VivadoAccelerator
ClockPeriod: 4
HLSConfig:
  LayerName:
    dense_1:
      Precision:
        accum: ap_fixed<11,2,AP_RND,AP_SAT,0>
        bias: ap_fixed<10,1,AP_RND_MIN_INF,AP_WRAP,3>
        result: ap_fixed<10,3>
        weight: ap_fixed<8,2,AP_TRN_ZERO,AP_WRAP,3>
      Strategy: Latency
    dense_1_linear:
      Precision:
        result: ap_fixed<10,3>
    dense_3:
      Precision:
        accum: ap_fixed<14,2,AP_RND_ZERO,AP_SAT,0>
        bias: ap_ufixed<7,0,AP_TRN_ZERO,AP_SAT,0>
        result: ap_fixed<11,3,AP_RND,AP_SAT_SYM,0>
        weight: ap_fixed<12,3,AP_RND,AP_WRAP,0>
      Strategy: Latency
    dense_3_linear:
      Precision:
        result: ap_fixed<11,3,AP_RND,AP_SAT_SYM,0>
    in0:
      Precision:
        result: ap_fixed<12,2,AP_RND_ZERO,AP_SAT,0>
      Strategy: Latency
    prelu_2:
      Precision:
        alpha: ap_fixed<10,3>
        result: ap_fixed<8,3,AP_RND_ZERO,AP_SAT_ZERO,0>
      Strategy: Latency
    softmax_4:
      Precision:
        result: ap_fixed<16,3,AP_RND_ZERO,AP_SAT,0>
      Strategy: Latency
      exp_table_t: ap_fixed<16,5,AP_RND,AP_SAT,0>
      implementation: legacy
      inv_table_t: ap_fixed<14,4,AP_RND,AP_SAT,0>
      table_size: 128
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputData: null
KerasModel: !keras_model 'case_01/keras_model.h5'
OutputDir: case_01
OutputPredictions: null
Part: xc7z020clg400-1
ProjectName: tagger
