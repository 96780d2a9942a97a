Backend: Vivado
ClockPeriod: 5
HLSConfig:
  LayerName:
    add_4:
      Precision:
        result: ap_fixed<8,3,AP_SAT,AP_RND_MIN_INF,0>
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
        result: ap_fixed<7,4,AP_SAT,AP_TRN_ZERO,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
KerasModel: !keras_model 'case_12/keras_model.h5'
OutputDir: case_12
ProjectName: net_v2
XilinxPart: xcku115-flvb2104-2-i
