Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    conv2:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 4
      Precision:
        accum: auto
        bias: auto
        result: ap_fixed<12, 6, AP_RND_CONV, AP_SAT_SYM>
        weight: auto
      ReuseFactor: 1
      Trace: false
    dense4:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Trace: false
    depthwise1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: ap_fixed<8,3,AP_RND_CONV,AP_SAT_SYM>
        weight: auto
      ReuseFactor: 1
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    prelu3:
      Precision:
        param: auto
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    softmax5:
      Implementation: latency
      Precision:
        accum: fixed<18,8,RND,SAT,0>
        exp_table: fixed<18,8,RND,SAT,0>
        inv_inp: fixed<18,8,RND,SAT,0>
        inv_table: fixed<18,8,RND,SAT,0>
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      Skip: false
      TableSize: 128
      Trace: false
      exp_table_t: ufixed<19, 8, RND_INF, SAT>
      inv_table_t: ac_fixed<12, 4, true>
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: ac_fixed<13,6>
      maximum: ap_fixed<17,8>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 4
  - 3
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer6_out:
  - 2
  - 2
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
