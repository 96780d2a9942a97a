Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName: {}
  Model:
    BitExact: null
    Precision: fixed<12,3,RND_CONV,SAT>
    ReuseFactor: 2
    Strategy: ResourceUnrolled
IOType: io_stream
InputData: null
InputShapes:
  x:
  - 5
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer2_out:
  - 4
  - 3
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
