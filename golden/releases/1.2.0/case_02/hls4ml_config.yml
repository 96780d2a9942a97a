Backend: Vivado
ClockPeriod: 10
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    average_1:
      Precision:
        result: ap_fixed<9,2,AP_RND_ZERO,AP_SAT,0>
      Strategy: Latency
      count_pad: true
    in0:
      Precision:
        result: ap_fixed<11,4>
      Strategy: Latency
  Model:
    BitExact: null
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 6
  - 2
KerasModel: !keras_model 'case_02/keras_model.keras'
OutputDir: case_02
OutputPredictions: null
OutputShapes:
  layer2_out:
  - 3
  - 2
Part: xcvu13p-flga2577-2-e
ProjectName: net_v2
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteTar: false
  WriteWeightsTxt: true
