Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerType:
    Activation:
      Precision:
        result: auto
        table: ac_fixed<14, 3, 1, AP_RND_MIN_INF, AP_SAT>
      ReuseFactor: 16
      TableSize: 64
      Trace: false
      table_t: ap_fixed<16,8,RND,SAT>
    Conv2D:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 2
      Precision:
        accum: auto
        bias: fixed<11, 2, RND_MIN_INF, WRAP, 1>
        result: auto
        weight: auto
      ReuseFactor: 8
      Trace: false
    Dense:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 8
      Trace: false
    DepthwiseConv2D:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 8
      Trace: false
    InputLayer:
      Precision:
        result: auto
      Trace: false
    Reshape:
      Precision:
        result: ap_fixed<12,6,rnd_zero,wrap,2>
      Trace: true
    Transpose:
      Precision: ap_fixed<18,7,AP_TRN,AP_SAT>
      Trace: false
  Model:
    BramFactor: 1000000000
    ConvImplementation: Encoded
    Precision:
      default: ac_fixed<12,4,1,AP_RND_ZERO,AP_SAT_ZERO>
      maximum: fixed<14,7,AP_TRN,AP_WRAP,0>
    ReuseFactor: 8
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 6
  - 8
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer9_out:
  - 6
Part: xcku115-flvb2104-2-i
ProjectName: tagger
