Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    dense3:
      Precision: fixed<14,5,RND,SAT_ZERO>
      ReuseFactor: 50
      Strategy: Resource
    dense3_relu:
      Precision:
        table: ap_fixed<13, 7, AP_TRN, AP_WRAP, 0>
    dense8_softsign:
      Precision:
        result: ap_fixed<11,6,AP_RND,AP_SAT_SYM>
      ReuseFactor: 1
      TableSize: 2048
    dropout7:
      Precision: fixed<14,4,trn_zero,wrap,1>
      ReuseFactor: 5
      TableSize: 2048
      table_t: fixed<15, 3, AP_TRN, AP_WRAP, 0>
    in0:
      Precision:
        result: ap_fixed<11, 3>
    norm6:
      Precision:
        bias: fixed<10,1>
        scale: auto
  LayerType:
    Concatenate:
      Precision: ap_fixed<14, 6, RND, SAT>
      ReuseFactor: 2
    Dense:
      Precision:
        accum: fixed<12,7>
        default: ap_fixed<18, 7, rnd_conv, sat_sym>
        weight: fixed<6,3,RND_CONV>
      ReuseFactor: 50
      Strategy: Resource
    Input: {}
  Model:
    BitExact: null
    Precision:
      accum: auto
      default: ap_fixed<16, 7>
      maximum: ac_fixed<22, 9, true>
      result: auto
    ReuseFactor: 3
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 4
  in1:
  - 3
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer13_out:
  - 8
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
