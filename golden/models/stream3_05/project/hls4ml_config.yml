Backend: Vivado
ClockPeriod: 5
HLSConfig:
  LayerName:
    conv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: ap_fixed<12,6>
        bias: auto
        result: fixed<12,3,RND,SAT,0>
        weight: auto
      ReuseFactor: 16
      Trace: false
    conv3:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Trace: false
    conv4:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 16
      Trace: true
    dense7:
      Precision:
        accum: ap_fixed<19, 8, AP_RND_CONV, AP_SAT_SYM>
        bias: auto
        result: fixed<9,3,RND_CONV,SAT>
        weight: auto
      ReuseFactor: 1
      Trace: false
    gavg6:
      Precision:
        accum: ap_fixed<10, 4, RND_INF, SAT>
        result: auto
      ReuseFactor: 1
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    permute2:
      Precision:
        result: auto
      Trace: false
    sub5:
      Precision:
        result: auto
      ReuseFactor: 1
      Trace: false
  Model:
    BramFactor: 1000000000
    ConvImplementation: Encoded
    Precision:
      default: fixed<16,6>
    ReuseFactor: 1
    Strategy: Resource
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 10
  - 3
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer8_out:
  - 6
Part: xcku115-flvb2104-2-i
ProjectName: tagger
