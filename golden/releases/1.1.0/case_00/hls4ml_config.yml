AcceleratorConfig:
  Board: pynq-z2
  Driver: python
  Interface: axi_stream
  Precision:
    Input: double
    Output: double
Backend: VivadoAccelerator
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    dense_1:
      Precision:
        accum: ap_fixed<13,2,AP_RND_INF,AP_SAT,0>
        bias: ap_fixed<8,0,AP_RND_ZERO,AP_SAT_ZERO,0>
        result: ap_fixed<11,3,AP_RND,AP_SAT,0>
        weight: ap_fixed<10,4,AP_RND_CONV,AP_WRAP,0>
      Strategy: Latency
    dense_1_linear:
      Precision:
        result: ap_fixed<11,3,AP_RND,AP_SAT,0>
    in0:
      Precision:
        result: ap_fixed<9,2,AP_RND,AP_SAT_ZERO,0>
      Strategy: Latency
    softmax_2:
      Precision:
        result: ap_fixed<16,3,AP_RND,AP_SAT,0>
      Strategy: Latency
      exp_table_t: ap_fixed<16,7,AP_RND,AP_SAT,0>
      implementation: stable
      inv_table_t: ap_fixed<14,4,AP_RND,AP_SAT,0>
      table_size: 128
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_00/keras_model.keras'
OutputDir: case_00
OutputPredictions: null
Part: xc7z020clg400-1
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  WriteTar: false
  WriteWeightsTxt: true
