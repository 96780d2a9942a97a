Backend: Vivado
ClockPeriod: 5
HLSConfig:
  LayerName:
    avgpool3:
      ConvImplementation: LineBuffer
      Precision: ap_fixed<14,6,RND_ZERO>
      ReuseFactor: 1
      Trace: false
    dense7:
      Precision: fixed<14,4,RND_MIN_INF,SAT_SYM>
      ReuseFactor: 11
      Trace: false
    dense7_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    flatten6:
      Precision:
        result: fixed<8, 3>
      Trace: false
    in0:
      Precision: auto
      Trace: false
    norm2:
      Precision: auto
      ReuseFactor: 1
      Trace: false
    norm4:
      Precision: fixed<14,6,TRN,WRAP,0>
      ReuseFactor: 1
      Trace: false
    pad5:
      Precision:
        result: auto
      Trace: false
    qconv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 3
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: fixed<4,2,TRN,WRAP,0>
      ReuseFactor: 1
      Trace: true
    qconv1_linear:
      Precision: ac_fixed<13, 5, true, AP_RND_INF, AP_WRAP>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
      table_t: fixed<15,4,AP_RND_ZERO,AP_SAT_SYM>
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<17,5>
    ReuseFactor: 1
    Strategy: Resource
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 5
  - 8
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer10_out:
  - 5
Part: xcku115-flvb2104-2-i
ProjectName: tagger
