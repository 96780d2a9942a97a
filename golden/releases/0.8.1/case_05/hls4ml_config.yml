Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerName:
    average_1:
      Precision:
        result: ap_ufixed<10,1,AP_RND_MIN_INF,AP_WRAP,2>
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
KerasModel: !keras_model 'case_05/keras_model.h5'
OutputDir: case_05
OutputPredictions: null
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
