Backend: Vivado
ClockPeriod: 4
HLSConfig:
  LayerName:
    depthwise1:
      ParallelizationFactor: 3
      Precision:
        accum: ac_fixed<15, 3, 1, RND_ZERO, SAT>
        result: fixed<16,6,AP_TRN,AP_WRAP,0>
      ReuseFactor: 1
      Strategy: Resource
    depthwise2:
      ParallelizationFactor: 4
      Precision:
        accum: ap_fixed<16,8,AP_RND_INF,AP_SAT>
        result: auto
    gavg7: {}
    norm3:
      Precision:
        result: ap_fixed<15,5>
  LayerType:
    DepthwiseConv1D:
      ParallelizationFactor: 5
      Precision:
        accum: fixed<18, 5>
        result: int<7>
        weight: ap_fixed<4, 1>
    Input:
      Trace: true
    Merge:
      Precision:
        result: int<6>
      ReuseFactor: 1
    Transpose:
      Precision: ac_fixed<16,6>
  Model:
    Precision: fixed<14, 4, RND, SAT_ZERO>
    ReuseFactor: 4
IOType: io_stream
InputShapes:
  in0:
  - 12
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer9_out:
  - 12
Part: xcku115-flvb2104-2-i
ProjectName: tagger
