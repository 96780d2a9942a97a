Backend: Vivado
ClockPeriod: 4
HLSConfig:
  LayerName:
    in0:
      Precision:
        result: ap_fixed<5,2>
      Strategy: Latency
    qdense_1:
      Precision:
        accum: ap_fixed<24,10,AP_RND_INF,AP_SAT,0>
        result: ap_fixed<24,12,AP_RND_INF,AP_SAT,0>
      Strategy: Latency
    qdense_1_linear:
      Precision:
        result: ap_fixed<24,12,AP_RND_INF,AP_SAT,0>
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_05/keras_model.h5'
OutputDir: case_05
OutputPredictions: null
Part: xcku115-flvb2104-2-i
ProjectName: myproject
