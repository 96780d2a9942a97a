Backend: Vivado
ClockPeriod: 4
HLSConfig:
  LayerName:
    gavg5:
      Precision:
        result: fixed<15,5,rnd_min_inf,sat_zero>
    permute2: {}
  LayerType:
    Conv1D:
      Precision:
        accum: auto
        weight: ap_fixed<12, 3, AP_RND, AP_SAT>
      Trace: true
    Transpose:
      Precision: fixed<15, 6>
  Model:
    Precision: ap_fixed<17, 7, RND_ZERO, SAT_SYM>
    ReuseFactor: 7
    Strategy: Resource
IOType: io_stream
InputShapes:
  in0:
  - 16
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer6_out:
  - 1
Part: xcku115-flvb2104-2-i
ProjectName: myproject
