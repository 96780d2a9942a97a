AcceleratorConfig:
  Driver: python
  Interface: axi_stream
  Precision:
    Input: ap_fixed<8,3>
    Output: ap_fixed<8,2>
Backend: VivadoAccelerator
Board: pynq-z2
ClockPeriod: 4
HLSConfig:
  LayerName:
    dense_1:
      Precision:
        accum: ap_fixed<13,2,AP_RND_ZERO,AP_SAT,0>
        bias: ap_fixed<10,3,AP_TRN,AP_SAT,0>
        result: ap_fixed<11,3,AP_RND,AP_WRAP,0>
        weight: ap_fixed<12,1,AP_TRN,AP_SAT_SYM,0>
      Strategy: Latency
    dense_1_linear:
      Precision:
        result: ap_fixed<11,3,AP_RND,AP_WRAP,0>
    in0:
      Precision:
        result: ap_fixed<9,2,AP_TRN_ZERO,AP_WRAP,3>
      Strategy: Latency
    softmax_2:
      Precision:
        result: ap_fixed<16,3,AP_RND_INF,AP_SAT,0>
      Strategy: Latency
      exp_table_t: ap_fixed<16,6,AP_RND,AP_SAT,0>
      inv_table_t: ap_fixed<14,4,AP_RND,AP_SAT,0>
      table_size: 256
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputData: null
KerasModel: !keras_model 'case_02/keras_model.h5'
OutputDir: case_02
OutputPredictions: null
ProjectName: net_v2
XilinxPart: xc7z020clg400-1
