Backend: Vivado
ClockPeriod: 3.125
HLSConfig:
  LayerName:
    conv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Trace: false
    dense5:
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
    reshape3:
      Precision:
        result: auto
      Trace: false
    upsample2:
      Algorithm: nearest
      Precision:
        result: auto
      Trace: false
  LayerType:
    InputLayer: {}
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<15,5,RND,SAT>
    ReuseFactor: 1
    Strategy: Resource
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 10
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer6_out:
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: tagger
