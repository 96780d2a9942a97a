Backend: Vivado
ClockPeriod: 5
HLSConfig:
  LayerName:
    conv3:
      Precision:
        result: ac_fixed<14, 6, true, AC_RND_ZERO, AC_WRAP>
        weight: ap_fixed<9,1,RND_CONV,SAT_ZERO>
    gavg5:
      Precision:
        accum: auto
    permute2: {}
  LayerType:
    Activation:
      Precision:
        result: ap_ufixed<10,4,RND_CONV,SAT_ZERO>
      ReuseFactor: 16
      TableSize: 512
      table_t: ac_fixed<13, 4, 1, AC_TRN, AC_WRAP>
    Conv1D:
      Precision:
        accum: auto
        result: auto
    Transpose: {}
  Model:
    Precision:
      bias: fixed<9,3,AP_RND_INF,AP_SAT>
      default: fixed<14,5,TRN_ZERO,SAT,0>
    ReuseFactor: 50
IOType: io_stream
InputShapes:
  in0:
  - 10
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer8_out:
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: myproject
