Backend: Vivado
Board: null
ClockPeriod: 4
HLSConfig:
  LayerName:
    add_4:
      Precision:
        result: ap_fixed<10,3,AP_TRN,AP_SAT_SYM,0>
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
    maximum_3:
      Precision:
        result: ap_fixed<11,2,AP_RND,AP_SAT,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_10/keras_model.h5'
OutputDir: case_10
OutputPredictions: null
ProjectName: myproject
XilinxPart: xcku115-flvb2104-2-i
