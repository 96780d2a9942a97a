Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    softmax:
      exp_table_t: ap_ufixed<16,1,AP_RND,AP_SAT>
      inp_norm_t: ap_ufixed<10,4,AP_RND,AP_SAT>
      inv_inp_t: ap_ufixed<14,4,AP_RND,AP_SAT>
      inv_table_t: ap_ufixed<16,1,AP_RND,AP_SAT>
  Model:
    BitExact: null
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
InputShapes:
  features:
  - 64
KerasModel: !keras_model 'digits/keras_model.keras'
OutputDir: digits
OutputPredictions: null
OutputShapes:
  layer9_out:
  - 10
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
