Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    conv1:
      ParallelizationFactor: 5
      Precision: auto
      Strategy: Latency
    depthwise4:
      ParallelizationFactor: 2
      Precision:
        accum: auto
        result: ac_fixed<14, 4, true, AC_RND_INF, AC_WRAP>
        weight: auto
      ReuseFactor: 8
      Strategy: Latency
  LayerType:
    BatchNormalization:
      Precision:
        bias: auto
        result: auto
        scale: auto
      ReuseFactor: 4
      Trace: false
    Conv1D:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 4
      Trace: false
    Dense:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 4
      Trace: false
    DepthwiseConv1D:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 3
      Precision:
        accum: fixed<11, 6, trn, wrap, 0>
        bias: fixed<7, 1>
        result: auto
        weight: auto
      ReuseFactor: 4
      Strategy: Resource
      Trace: false
    GlobalAveragePooling1D:
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 4
      Trace: false
    InputLayer:
      Precision:
        result: auto
      Trace: false
    LeakyReLU:
      Precision:
        param: fixed<5,1,TRN,SAT>
        result: fixed<13, 4, AP_RND_ZERO, AP_SAT, 0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 11
      Trace: false
      table_size: 128
      table_t: ap_fixed<20,8,AP_RND_MIN_INF,AP_SAT_ZERO>
    Softmax:
      Precision:
        accum: fixed<18,8,RND,SAT,0>
        exp_table: fixed<18,8,RND,SAT,0>
        inv_inp: ac_fixed<16,5,true>
        inv_table: fixed<13, 6, AP_TRN_ZERO, AP_SAT_ZERO, 0>
        result: ac_fixed<13,6,false,trn_zero,sat>
        table: fixed<11,3>
      ReuseFactor: 4
      Skip: false
      Strategy: Stable
      Trace: false
      exp_table_t: ap_ufixed<17,8,AP_TRN,AP_SAT>
      implementation: stable
      inv_inp_t: ap_ufixed<16,6,AP_TRN,AP_WRAP,0>
      inv_table_t: ap_fixed<15,4,AP_RND,AP_SAT_SYM>
      table_size: 512
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: fixed<12,5>
      maximum: fixed<22,10,rnd_zero,sat,0>
    ReuseFactor: 4
    Strategy: resource
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 8
  - 3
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
