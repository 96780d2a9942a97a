Backend: Vitis
ClockPeriod: 10
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    in0:
      Precision:
        result: ap_fixed<10,3,AP_TRN,AP_SAT,0>
      Strategy: Latency
    separab_1:
      Precision:
        result: ap_fixed<12,5>
      Strategy: Latency
    separab_1_depthwise:
      Precision:
        result: ap_fixed<12,5>
      Strategy: Latency
    separab_1_pointwise:
      Precision:
        result: ap_fixed<12,5>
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
