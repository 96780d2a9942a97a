Backend: Vivado
Board: null
ClockPeriod: 4
HLSConfig:
  LayerName:
    in0:
      Precision:
        result: ap_ufixed<10,2,AP_RND,AP_WRAP,0>
      Strategy: Latency
    softmax_1:
      Precision:
        result: ap_fixed<16,3,AP_RND_ZERO,AP_SAT,0>
      Strategy: Stable
      exp_table_t: ap_fixed<16,6,AP_RND,AP_SAT,0>
      inv_table_t: ap_fixed<14,4,AP_RND,AP_SAT,0>
      table_size: 256
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_12/keras_model.h5'
OutputDir: case_12
OutputPredictions: null
ProjectName: net_v2
XilinxPart: xcku115-flvb2104-2-i
