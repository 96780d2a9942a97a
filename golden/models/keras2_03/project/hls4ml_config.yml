Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    concat5: {}
    dense1:
      Precision:
        weight: fixed<7,2>
      Strategy: Latency
  LayerType:
    Activation:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    Concatenate:
      Precision:
        result: auto
      ReuseFactor: 1
      Trace: false
    Dense:
      Precision:
        accum: ap_fixed<13, 4>
        bias: fixed<8,2,trn,wrap,0>
        result: auto
        weight: fixed<6,2,rnd,sat_zero,0>
      ReuseFactor: 1
      Strategy: Latency
      Trace: true
    ELU:
      Precision:
        param: auto
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    InputLayer:
      Precision:
        result: auto
      Trace: false
    Merge:
      Precision:
        result: auto
      ReuseFactor: 1
      Trace: false
    PReLU:
      Precision:
        param: auto
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 2048
      Trace: false
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: ap_fixed<15, 6, AP_TRN, AP_WRAP, 0>
    ReuseFactor: 1
    Strategy: Resource
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 5
  in1:
  - 3
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer10_out:
  - 5
  layer7_out:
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
