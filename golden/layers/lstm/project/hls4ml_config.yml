Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    cell:
      Precision:
        bias: fixed<7,2>
        recurrent_bias: fixed<9,3>
        recurrent_weight: fixed<6,1,RND>
        weight: fixed<8,2>
      TableSize: 256
      table_t: fixed<12,2>
  Model:
    BitExact: null
    Precision: fixed<16,6>
    ReuseFactor: 1
IOType: io_parallel
InputData: null
InputShapes:
  x:
  - 5
  - 3
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer3_out:
  - 2
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
