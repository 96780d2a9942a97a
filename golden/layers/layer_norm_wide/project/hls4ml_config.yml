Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    norm:
      TableRangePower2: 1
      TableSize: 512
      table_t: ufixed<34,6>
  Model:
    BitExact: null
    Precision: fixed<36,8>
    ReuseFactor: 1
IOType: io_parallel
InputData: null
InputShapes:
  x:
  - 2
  - 6
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer2_out:
  - 2
  - 6
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
