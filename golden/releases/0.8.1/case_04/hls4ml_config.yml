Backend: Vivado
ClockPeriod: 4
HLSConfig:
  LayerName:
    average_1:
      Precision:
        result: ap_fixed<8,2,AP_RND_ZERO,AP_WRAP,1>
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
KerasModel: !keras_model 'case_04/keras_model.h5'
OutputDir: case_04
OutputPredictions: null
Part: xcvu13p-flga2577-2-e
ProjectName: hls_top
Version: 1.0.0
