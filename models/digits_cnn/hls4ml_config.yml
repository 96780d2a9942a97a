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
    Precision: ap_fixed<18,7>
    ReuseFactor: 9
    Strategy: Resource
IOType: io_stream
InputData: null
InputShapes:
  image:
  - 8
  - 8
  - 1
KerasModel: !keras_model 'digits_cnn/keras_model.keras'
OutputDir: digits_cnn
OutputPredictions: null
OutputShapes:
  layer10_out:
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
