Backend: Vivado
Board: null
ClockPeriod: 4
HLSConfig:
  LayerName:
    in0:
      Precision:
        result: ap_ufixed<8,1,AP_RND_CONV,AP_SAT_ZERO,0>
      Strategy: Latency
    maxpool_2:
      Precision:
        result: ap_fixed<12,2,AP_TRN,AP_SAT,0>
      Strategy: Latency
    qconv1d_1:
      Precision:
        result: ap_fixed<9,5,AP_RND_MIN_INF,AP_WRAP,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_09/keras_model.h5'
OutputDir: case_09
OutputPredictions: null
ProjectName: hls_top
XilinxPart: xcku115-flvb2104-2-i
