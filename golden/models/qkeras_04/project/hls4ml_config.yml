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
      ReuseFactor: 11
      Trace: false
    qact3:
      Precision:
        result: int<2>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 11
      TableSize: 1024
      Trace: false
    qdense1:
      Precision:
        accum: auto
        bias: fixed<8,1,TRN,WRAP,0>
        result: auto
        weight: int<2>
      ReuseFactor: 11
      Trace: false
    qdense1_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 11
      TableSize: 1024
      Trace: false
    qdense4:
      Precision:
        accum: auto
        bias: fixed<6,2,TRN,WRAP,0>
        result: auto
        weight: int<2>
      ReuseFactor: 11
      Trace: false
    qdense4_alpha:
      Precision: auto
    qdense4_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 11
      TableSize: 1024
      Trace: false
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: fixed<16,6>
    ReuseFactor: 11
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 7
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer8_out:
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
