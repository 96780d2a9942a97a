Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerName:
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
    gmax6:
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 1
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    maxpool5:
      ConvImplementation: LineBuffer
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 1
      Trace: false
    relu2:
      Precision:
        param: auto
        result: auto
        table: ap_fixed<17,5>
      ReuseFactor: 7
      TableSize: 64
      Trace: false
      table_t: ap_fixed<16,8,RND_MIN_INF,SAT>
    reshape3:
      Precision: ap_fixed<13,4,AP_RND_CONV,AP_SAT>
      Trace: false
    reshape4:
      Precision:
        result: auto
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<16,6>
      maximum: fixed<15, 6, rnd, sat_sym>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 5
  - 8
  - 3
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer7_out:
  - 12
Part: xcku115-flvb2104-2-i
ProjectName: tagger
