Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    qact1:
      ReuseFactor: 50
      TableSize: 512
    qdense2:
      Precision:
        accum: ap_fixed<11,3,AP_RND_CONV,AP_SAT>
        bias: ap_fixed<7,3,RND_INF,SAT>
    qdense2_alpha:
      Precision: auto
    qdense2_relu:
      Precision:
        table: ap_fixed<11,3>
      ReuseFactor: 1
      TableSize: 2048
      Trace: true
  LayerType:
    Activation:
      Precision:
        table: ac_fixed<13,3,true,RND_CONV>
      ReuseFactor: 7
      table_t: fixed<14, 6>
    Input: {}
    Merge:
      Precision: fixed<18,7,trn_zero,sat>
      ReuseFactor: 8
  Model:
    BitExact: null
    Precision:
      accum: auto
      default: fixed<16, 5>
      result: auto
    ReuseFactor: 50
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 5
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer6_out:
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
