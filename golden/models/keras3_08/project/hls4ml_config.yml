Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    dense7:
      Precision:
        bias: auto
        result: auto
        weight: ap_fixed<9, 3, AP_RND, AP_SAT>
      ReuseFactor: 2
    elu4:
      ReuseFactor: 2
      TableSize: 64
  LayerType:
    BatchNormalization:
      Precision:
        bias: fixed<10,3,AP_RND_CONV>
        result: fixed<16, 6>
        scale: auto
      ReuseFactor: 16
      Trace: true
    Dense:
      Precision: ap_fixed<18, 6>
      ReuseFactor: 16
      Trace: false
    DepthwiseConv2D:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 16
      Trace: false
    ELU:
      Precision:
        param: auto
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 16
      TableSize: 1024
      Trace: false
    InputLayer:
      Precision: ap_fixed<12,4,trn_zero,wrap,2>
      Trace: false
    MaxPooling2D:
      ConvImplementation: LineBuffer
      Precision:
        accum: ap_fixed<10, 4, TRN, SAT_SYM>
        result: auto
      ReuseFactor: 16
      Trace: false
    Reshape:
      Precision:
        result: auto
      Trace: false
    ZeroPadding2D:
      Precision:
        result: auto
      Trace: false
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: fixed<17,6,RND_MIN_INF,SAT_ZERO>
      maximum: fixed<16,7,TRN,SAT_ZERO,0>
    ReuseFactor: 16
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 4
  - 4
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer8_out:
  - 4
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
