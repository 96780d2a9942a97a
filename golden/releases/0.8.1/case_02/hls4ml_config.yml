Backend: Vivado
ClockPeriod: 5
HLSConfig:
  LayerName:
    in0:
      Precision:
        result: ap_fixed<5,2>
      Strategy: Latency
    qdense_1:
      Precision:
        accum: ap_fixed<24,10,AP_RND_ZERO,AP_SAT,0>
        result: ap_fixed<24,12,AP_RND_ZERO,AP_SAT,0>
      Strategy: Latency
    qdense_1_linear:
      Precision:
        result: ap_fixed<24,12,AP_RND_ZERO,AP_SAT,0>
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_02/keras_model.h5'
OutputDir: case_02
OutputPredictions: null
Part: xcvu13p-flga2577-2-e
ProjectName: net_v2
Version: 1.0.0
