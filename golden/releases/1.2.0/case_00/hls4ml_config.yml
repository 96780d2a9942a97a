Backend: Vitis
ClockPeriod: 4
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    activat_2:
      Precision:
        result: ap_fixed<16,3,AP_RND_INF,AP_SAT,0>
      Strategy: Latency
      exp_table_t: ap_fixed<16,5,AP_RND,AP_SAT,0>
      implementation: stable
      inv_table_t: ap_fixed<14,4,AP_RND,AP_SAT,0>
      table_size: 128
    dense_1:
      Precision:
        accum: ap_fixed<12,2,AP_TRN,AP_SAT,0>
        bias: ap_fixed<12,0,AP_RND_INF,AP_SAT_ZERO,0>
        result: ap_fixed<11,3,AP_RND,AP_SAT,0>
        weight: ap_fixed<9,1,AP_RND_INF,AP_SAT_ZERO,0>
      Strategy: Latency
    dense_1_linear:
      Precision:
        result: ap_fixed<11,3,AP_RND,AP_SAT,0>
    in0:
      Precision:
        result: ap_fixed<8,4,AP_RND_CONV,AP_SAT_ZERO,0>
      Strategy: Latency
  Model:
    BitExact: null
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputData: null
InputShapes:
  in0:
  - 4
KerasModel: !keras_model 'case_00/keras_model.keras'
OutputDir: case_00
OutputPredictions: null
OutputShapes:
  layer4_out:
  - 5
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
