Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    dense1_tanh:
      ReuseFactor: 7
      table_t: fixed<15,5,RND,SAT>
    in0: {}
  LayerType:
    Activation:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    Dense:
      Precision:
        accum: auto
        bias: fixed<5, 1, RND_INF, SAT_SYM>
        result: auto
        weight: auto
      ReuseFactor: 16
      Trace: false
    InputLayer:
      Precision:
        result: auto
      Trace: false
    Softmax:
      Implementation: stable
      Precision:
        accum: fixed<18,8,RND,SAT,0>
        exp_table: fixed<18,8,RND,SAT,0>
        inv_inp: fixed<18,8,RND,SAT,0>
        inv_table: fixed<18,8,RND,SAT,0>
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      Skip: false
      TableSize: 2048
      Trace: false
      exp_table_t: ufixed<16,5,AP_TRN,AP_SAT_ZERO>
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: fixed<12,4,AP_TRN_ZERO,AP_SAT_SYM,0>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 2
  - 3
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer4_out:
  - 2
  - 3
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
