Backend: Vivado
ClockPeriod: 10
HLSConfig:
  LayerName:
    crop2:
      Precision:
        result: fixed<11, 4, TRN, SAT_SYM>
    gmax6: {}
    in0:
      Precision:
        result: fixed<12, 4>
    reshape4:
      Precision:
        result: ac_fixed<12, 5, true, TRN, WRAP>
  LayerType:
    Reshape:
      Precision:
        result: ap_fixed<12,5>
  Model:
    Precision:
      accum: auto
      bias: ap_fixed<10, 2>
      default: fixed<17,5,AP_TRN_ZERO,AP_SAT_ZERO>
      result: auto
    ReuseFactor: 11
IOType: io_stream
InputShapes:
  in0:
  - 16
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer7_out:
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: myproject
