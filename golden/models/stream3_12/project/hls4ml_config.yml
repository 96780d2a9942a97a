Backend: Vitis
ClockPeriod: 3.125
HLSConfig:
  LayerName:
    conv1:
      ParallelizationFactor: 5
      Precision:
        accum: ap_fixed<11,3,AP_RND_INF,AP_SAT,0>
        result: ap_fixed<11,4,RND_CONV,SAT>
      Strategy: Resource
  LayerType:
    Activation:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 50
      TableSize: 128
      Trace: false
    Concatenate:
      Precision:
        result: fixed<16,6>
      ReuseFactor: 16
      Trace: false
    Conv1D:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 3
      Precision: fixed<16,7,RND_INF,SAT_ZERO>
      ReuseFactor: 23
      Strategy: Resource
      Trace: false
    DepthwiseConv1D:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 23
      Trace: false
    InputLayer:
      Precision: auto
      Trace: true
  Model:
    BramFactor: 1000000000
    ConvImplementation: Encoded
    Precision:
      default: fixed<16,4>
    ReuseFactor: 23
    Strategy: Resource
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 16
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer6_out:
  - 4
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: tagger
