Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerName:
    gmax9:
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 11
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    max8:
      Precision:
        result: auto
      ReuseFactor: 2
      Trace: false
    norm3:
      Precision:
        bias: auto
        result: auto
        scale: auto
      ReuseFactor: 2
      Trace: false
    qact7:
      Precision:
        result: ufixed<7,2,RND_CONV,SAT,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 2
      TableSize: 512
      Trace: false
      table_t: fixed<13,5>
    qconv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 3
      Precision:
        accum: auto
        bias: fixed<5,3,TRN,WRAP,0>
        result: auto
        weight: int<2>
      ReuseFactor: 2
      Strategy: Resource
      Trace: false
    qconv1_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 2
      TableSize: 128
      Trace: true
      table_t: ap_fixed<15,3>
    qconv4:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 5
      Precision:
        accum: fixed<10,4,RND_ZERO,SAT>
        bias: fixed<4,2,TRN,WRAP,0>
        result: ac_fixed<11, 5, 1, AC_TRN, AC_WRAP>
        weight: fixed<8,1,TRN,WRAP,0>
      ReuseFactor: 50
      Trace: false
    qconv4_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 7
      TableSize: 2048
      Trace: false
    qconv6:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: fixed<8,2,TRN,WRAP,0>
      ReuseFactor: 2
      Trace: false
    qconv6_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 2
      TableSize: 1024
      Trace: false
      table_t: ac_fixed<11, 3, true, AC_TRN, AC_SAT_ZERO>
    reshape2:
      Precision: auto
      Trace: false
    sub5:
      Precision:
        result: auto
      ReuseFactor: 2
      Trace: false
  Model:
    BramFactor: 1000000000
    ConvImplementation: Encoded
    Precision:
      default: fixed<11, 4, RND_CONV, SAT_SYM>
      maximum: ac_fixed<15,8,true,RND,SAT_SYM>
    ReuseFactor: 2
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 6
  - 6
  - 3
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer13_out:
  - 3
Part: xcku115-flvb2104-2-i
ProjectName: myproject
