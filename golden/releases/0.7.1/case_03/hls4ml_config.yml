Backend: Vitis
ClockPeriod: 4
HLSConfig:
  LayerName:
    dense_3:
      Precision:
        accum: ap_fixed<10,2,AP_RND_MIN_INF,AP_SAT,0>
        bias: ap_fixed<8,0,AP_RND_CONV,AP_WRAP,2>
        result: ap_fixed<12,3,AP_RND_ZERO,AP_SAT_ZERO,0>
        weight: ap_fixed<12,3,AP_RND,AP_SAT_SYM,0>
      Strategy: Latency
    dense_3_linear:
      Precision:
        result: ap_fixed<12,3,AP_RND_ZERO,AP_SAT_ZERO,0>
    in0:
      Precision:
        result: ap_fixed<4,2,AP_RND,AP_SAT,0>
      Strategy: Latency
    qactiva_2:
      Precision:
        result: ap_fixed<4,2>
      Strategy: Latency
    qdense_1:
      Precision:
        accum: ap_fixed<10,3,AP_RND_INF,AP_SAT_ZERO,0>
        result: ap_fixed<6,5>
      Strategy: Latency
    qdense_1_linear:
      Precision:
        result: ap_fixed<6,5>
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_stream
InputData: null
KerasModel: !keras_model 'case_03/keras_model.h5'
OutputDir: case_03
OutputPredictions: null
Part: xcku115-flvb2104-2-i
ProjectName: MyModel
