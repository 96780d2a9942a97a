Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    average_1:
      Precision:
        result: ap_ufixed<7,1,AP_TRN,AP_SAT_SYM,0>
      Strategy: Latency
      count_pad: true
    in0:
      Precision:
        result: ap_fixed<11,4>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_03/keras_model.keras'
OutputDir: case_03
OutputPredictions: null
Part: xcvu13p-flga2577-2-e
ProjectName: MyModel
Version: 1.0.0
WriterConfig:
  Namespace: null
  WriteTar: false
  WriteWeightsTxt: true
