Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerType:
    Conv2DBatchnorm:
      ParallelizationFactor: 4
      Precision:
        accum: auto
        result: auto
      Strategy: Resource
    Input:
      Precision: fixed<13,5>
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: fixed<18,6,RND_ZERO,SAT_SYM>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 3
  - 3
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer2_out:
  - 1
  - 1
  - 3
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
