Backend: Vivado
ClockPeriod: 3.125
HLSConfig:
  LayerName:
    dense6:
      Precision:
        accum: ap_fixed<16,5>
        bias: ac_fixed<10, 1>
        result: auto
        weight: auto
      ReuseFactor: 11
      Trace: false
    dense6_softmax:
      Implementation: stable
      Precision:
        accum: fixed<18,8,RND,SAT,0>
        exp_table: fixed<18,8,RND,SAT,0>
        inv_inp: fixed<18,8,RND,SAT,0>
        inv_table: fixed<18,8,RND,SAT,0>
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 2
      Skip: false
      TableSize: 1024
      Trace: false
    depthwise1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 2
      Precision: fixed<15,4,RND_MIN_INF,SAT_SYM>
      ReuseFactor: 2
      Trace: false
    flatten5:
      Precision:
        result: auto
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    pad3:
      Precision:
        result: auto
      Trace: true
    relu4:
      Precision:
        param: auto
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 2
      TableSize: 1024
      Trace: false
    reshape2:
      Precision:
        result: auto
      Trace: false
  LayerType:
    Softmax:
      Precision:
        exp_table: ap_fixed<16, 6, RND_MIN_INF, SAT_SYM>
  Model:
    BramFactor: 1000000000
    Precision:
      default: ap_fixed<12,5>
      maximum: ap_fixed<24,10,AP_RND_MIN_INF,AP_SAT>
    ReuseFactor: 2
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 12
  - 3
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer8_out:
  - 8
Part: xcku115-flvb2104-2-i
ProjectName: myproject
