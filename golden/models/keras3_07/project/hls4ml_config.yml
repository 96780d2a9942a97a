Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    avgpool3:
      ConvImplementation: LineBuffer
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 2
      Trace: false
    conv4:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 2
      Trace: false
    conv4_tanh:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 2
      TableSize: 1024
      Trace: false
      table_t: ac_fixed<18,6,1,RND,SAT>
    depthwise2:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: ac_fixed<8, 3, true, AP_RND_MIN_INF, AP_SAT_ZERO>
        result: auto
        weight: ap_fixed<11,3,AP_RND_CONV,AP_SAT_ZERO>
      ReuseFactor: 2
      Strategy: Latency
      Trace: false
    gavg5:
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 2
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    pad1:
      Precision:
        result: auto
      Trace: false
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: fixed<16,6>
      maximum: ap_fixed<22,10,AP_TRN_ZERO,AP_SAT>
    ReuseFactor: 2
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 7
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer7_out:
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
