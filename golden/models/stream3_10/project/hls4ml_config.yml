Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerName:
    dense5:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: ap_fixed<9,3>
      ReuseFactor: 1
      Strategy: Resource
      Trace: false
    depthwise1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Trace: false
    gavg4:
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 1
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    pad3:
      Precision:
        result: auto
      Trace: false
    reshape2:
      Precision:
        result: auto
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<16,6>
      maximum: ac_fixed<16, 7>
    ReuseFactor: 1
    Strategy: Resource
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 14
  - 3
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer6_out:
  - 5
Part: xcku115-flvb2104-2-i
ProjectName: tagger
