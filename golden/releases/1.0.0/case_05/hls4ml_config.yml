Backend: Vivado
ClockPeriod: 5
ClockUncertainty: 12.5%
HLSConfig:
  LayerName:
    add_4:
      Precision:
        result: ap_fixed<10,3,AP_RND,AP_WRAP,3>
      Strategy: Latency
    average_2:
      Precision:
        result: ap_fixed<12,4>
      Strategy: Latency
    concate_5:
      Precision:
        result: ap_fixed<13,5>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<9,3>
      Strategy: Latency
    in1:
      Precision:
        result: ap_fixed<9,3>
      Strategy: Latency
    minimum_3:
      Precision:
        result: ap_fixed<11,3,AP_RND_INF,AP_SAT_SYM,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_05/keras_model.keras'
OutputDir: case_05
OutputPredictions: null
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  WriteTar: false
  WriteWeightsTxt: true
