Backend: Vivado
ClockPeriod: 10
HLSConfig:
  LayerName:
    in0:
      Precision:
        result: ap_fixed<5,2>
      Strategy: Latency
    qdense_1:
      Precision:
        accum: ap_fixed<24,10,AP_SAT,AP_RND_CONV,0>
        result: ap_fixed<24,12,AP_SAT,AP_RND_CONV,0>
      Strategy: Latency
    qdense_1_linear:
      Precision:
        result: ap_fixed<24,12,AP_SAT,AP_RND_CONV,0>
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
KerasModel: !keras_model 'case_07/keras_model.h5'
OutputDir: case_07
ProjectName: net_v2
XilinxPart: xcku115-flvb2104-2-i
