Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerName:
    leaky2:
      Precision:
        result: fixed<12,4,AP_RND_ZERO,AP_SAT_ZERO,0>
        table: fixed<18,6,TRN,WRAP,0>
      ReuseFactor: 8
      TableSize: 256
      table_t: fixed<15, 3, RND_MIN_INF, SAT_ZERO, 0>
  LayerType:
    Activation:
      Precision: fixed<14,5,AP_TRN,AP_SAT_SYM>
      ReuseFactor: 1
      TableSize: 512
      Trace: false
      table_t: fixed<15, 6, AP_TRN_ZERO, AP_SAT_SYM>
    BatchNormalization:
      Precision:
        bias: auto
        result: auto
        scale: auto
      ReuseFactor: 4
      Trace: false
    Dense:
      Precision: ap_fixed<15, 4, RND_MIN_INF, WRAP, 1>
      ReuseFactor: 1
      Strategy: Resource
      Trace: false
    InputLayer:
      Precision:
        result: auto
      Trace: false
    LeakyReLU:
      Precision:
        param: auto
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    Softmax:
      Implementation: latency
      Precision:
        accum: fixed<18,8,RND,SAT,0>
        exp_table: fixed<18,8,RND,SAT,0>
        inv_inp: fixed<18,8,RND,SAT,0>
        inv_table: fixed<18,8,RND,SAT,0>
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 16
      Skip: false
      TableSize: 2048
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: ac_fixed<13,5>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 5
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer9_out:
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: myproject
