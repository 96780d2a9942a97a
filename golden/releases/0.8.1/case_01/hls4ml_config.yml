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
        accum: ap_fixed<14,2,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<12,2,AP_RND_INF,AP_SAT_ZERO,0>
        result: ap_fixed<11,3,AP_RND,AP_SAT_SYM,0>
        weight: ap_fixed<10,2,AP_RND_CONV,AP_SAT,0>
      Strategy: Latency
    dense_1_linear:
      Precision:
        result: ap_fixed<11,3,AP_RND,AP_SAT_SYM,0>
    in0:
      Precision:
        result: ap_fixed<7,2,AP_RND,AP_SAT_SYM,0>
      Strategy: Latency
    softmax_2:
      Precision:
        result: ap_fixed<16,3,AP_RND,AP_SAT,0>
      Strategy: Latency
      exp_table_t: ap_fixed<16,7,AP_RND,AP_SAT,0>
      implementation: latency
      inv_table_t: ap_fixed<14,4,AP_RND,AP_SAT,0>
      table_size: 128
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_01/keras_model.h5'
OutputDir: case_01
OutputPredictions: null
Part: xc7z020clg400-1
ProjectName: tagger
Version: 1.0.0
