Backend: Vitis
ClockPeriod: 4
HLSConfig:
  LayerName:
    conv2_relu:
      Precision:
        result: fixed<14,4,RND_CONV,SAT>
      ReuseFactor: 16
    depthwise1_tanh:
      ReuseFactor: 8
      table_t: fixed<14,4,RND_CONV,SAT_ZERO>
  LayerType:
    GlobalAveragePooling2D:
      Precision:
        accum: ap_fixed<11, 4, AP_TRN, AP_WRAP, 0>
    Transpose:
      Trace: true
  Model:
    Precision:
      accum: auto
      default: ac_fixed<16, 5, 1, AC_TRN_ZERO, AC_SAT_ZERO>
      maximum: ap_fixed<19,6,RND_ZERO>
      result: auto
      weight: ac_fixed<7,3,true>
    ReuseFactor: 4
    Strategy: Resource
IOType: io_stream
InputShapes:
  in0:
  - 6
  - 8
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer8_out:
  - 2
Part: xcku115-flvb2104-2-i
ProjectName: myproject
