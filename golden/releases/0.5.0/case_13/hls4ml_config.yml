Backend: Vivado
ClockPeriod: 4
HLSConfig:
  LayerName:
    concate_2:
      Precision:
        result: ap_fixed<10,5,AP_WRAP,AP_RND,0>
      Strategy: Latency
    in0:
      Precision:
        result: ap_fixed<7,5,AP_SAT_ZERO,AP_TRN,0>
      Strategy: Latency
    in1:
      Precision:
        result: ap_fixed<10,3,AP_WRAP,AP_RND_INF,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
KerasModel: !keras_model 'case_13/keras_model.h5'
OutputDir: case_13
ProjectName: MyModel
XilinxPart: xcku115-flvb2104-2-i
