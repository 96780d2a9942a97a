Backend: Vivado
ClockPeriod: 10
HLSConfig:
  LayerName:
    average_2:
      Precision:
        result: ap_fixed<10,2,AP_SAT_ZERO,AP_TRN,0>
      Strategy: Latency
    conv1d_1:
      Precision:
        accum: ap_fixed<10,2,AP_SAT,AP_TRN,0>
        bias: ap_fixed<7,-1,AP_SAT_ZERO,AP_RND_INF,0>
        result: ap_fixed<9,3,AP_SAT,AP_RND,0>
        weight: ap_fixed<8,1,AP_SAT_ZERO,AP_RND_CONV,0>
      Strategy: Latency
    conv1d_1_linear:
      Precision:
        result: ap_fixed<9,3,AP_SAT,AP_RND,0>
    in0:
      Precision:
        result: ap_fixed<10,2,AP_SAT,AP_RND_CONV,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
KerasModel: !keras_model 'case_10/keras_model.h5'
OutputDir: case_10
ProjectName: myproject
XilinxPart: xcku115-flvb2104-2-i
