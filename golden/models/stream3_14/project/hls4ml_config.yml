Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerName:
    conv2:
      Precision:
        accum: ap_fixed<12,6,TRN,WRAP,0>
        bias: int<3>
        result: auto
        weight: fixed<10,1,RND,SAT>
      ReuseFactor: 2
    dense8_softmax:
      Precision:
        exp_table: ap_fixed<16, 5, AP_RND_MIN_INF, AP_SAT, 0>
        inv_inp: ac_fixed<17,7,true,AC_TRN_ZERO,AC_SAT>
        inv_table: ap_fixed<15, 6, AP_RND_CONV, AP_SAT>
      TableSize: 512
      Trace: true
    flatten7:
      Precision:
        result: fixed<12,5>
    permute5:
      Precision: fixed<18, 6>
    permute6:
      Precision:
        result: ap_fixed<14,6>
  LayerType:
    Dense:
      Precision:
        accum: ap_fixed<14, 5, AP_TRN, AP_WRAP, 0>
        weight: auto
      ReuseFactor: 2
      Strategy: Resource
      Trace: true
    Reshape:
      Precision:
        result: fixed<15, 6, TRN, WRAP, 0>
    Softmax:
      Precision:
        exp_table: ap_fixed<16, 5>
        table: ap_fixed<14, 8>
      ReuseFactor: 7
      TableSize: 512
    Transpose: {}
  Model:
    Precision: fixed<19,7>
    ReuseFactor: 50
IOType: io_stream
InputShapes:
  in0:
  - 5
  - 7
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer10_out:
  - 8
Part: xcku115-flvb2104-2-i
ProjectName: tagger
