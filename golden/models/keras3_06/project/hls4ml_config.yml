Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    conv1_relu:
      Precision:
        result: ap_ufixed<10,5,TRN_ZERO,WRAP,1>
        table: ap_fixed<17,8,AP_TRN,AP_SAT>
      ReuseFactor: 16
      TableSize: 64
    conv3:
      ParallelizationFactor: 5
      Precision: auto
      ReuseFactor: 3
      Strategy: Resource
    dense5:
      Precision:
        result: fixed<11,3,RND_MIN_INF,WRAP,2>
        weight: fixed<12, 3, TRN, WRAP, 0>
  LayerType:
    Dense:
      Precision: ap_fixed<16,4,AP_RND_MIN_INF,AP_SAT>
      ReuseFactor: 23
    Input:
      Trace: true
  Model:
    BitExact: null
    Precision:
      accum: auto
      bias: fixed<9,2,TRN,SAT>
      default: fixed<15, 6, RND, SAT_SYM>
      result: auto
    ReuseFactor: 8
    Strategy: resource
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 5
  - 4
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer7_out:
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
