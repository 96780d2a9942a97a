OutputDir: project
ProjectName: tagger
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 10
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: fixed<16,6>
      maximum: fixed<15, 6, rnd, sat_sym>
    ReuseFactor: 1
    Strategy: Latency
    BramFactor: 1000000000
    TraceOutput: false
  LayerName:
    in0:
      Trace: false
      Precision:
        result: auto
    depthwise1:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 1
      ParallelizationFactor: 1
      ConvImplementation: LineBuffer
    relu2:
      Trace: false
      Precision:
        result: auto
        param: auto
        table: ap_fixed<17,5>
      ReuseFactor: 7
      TableSize: 64
      table_t: ap_fixed<16,8,RND_MIN_INF,SAT>
    reshape3:
      Trace: false
      Precision: ap_fixed<13,4,AP_RND_CONV,AP_SAT>
    reshape4:
      Trace: false
      Precision:
        result: auto
    maxpool5:
      Trace: false
      Precision:
        result: auto
        accum: auto
      ReuseFactor: 1
      ConvImplementation: LineBuffer
    gmax6:
      Trace: false
      Precision:
        result: auto
        accum: auto
      ReuseFactor: 1
