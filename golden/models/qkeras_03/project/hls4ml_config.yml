Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    in0:
      Precision:
        result: auto
      Trace: false
    norm2:
      Precision:
        bias: auto
        result: auto
        scale: auto
      Trace: false
    norm5:
      Precision:
        bias: auto
        result: auto
        scale: auto
      Trace: false
    qact3:
      Precision:
        result: int<2>
      Trace: false
    qdense1:
      Precision:
        bias: auto
        result: auto
        weight: uint<1>
      Trace: false
    qdense1_linear:
      Precision:
        result: auto
      Trace: false
    qdense4:
      Precision:
        bias: auto
        result: auto
        weight: uint<1>
      Trace: false
    qdense4_linear:
      Precision:
        result: auto
      Trace: false
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: ap_fixed<18,6,TRN,WRAP,2>
    ReuseFactor: 11
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 8
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer8_out:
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
