OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 10
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: fixed<11, 4, RND_CONV, SAT_SYM>
      maximum: ac_fixed<15,8,true,RND,SAT_SYM>
    ReuseFactor: 2
    Strategy: Latency
    BramFactor: 1000000000
    TraceOutput: false
    ConvImplementation: Encoded
  LayerName:
    in0:
      Trace: false
      Precision:
        result: auto
    qconv1:
      Trace: false
      Precision:
        result: auto
        weight: int<2>
        bias: fixed<5,3,TRN,WRAP,0>
        accum: auto
      ReuseFactor: 2
      ParallelizationFactor: 3
      ConvImplementation: LineBuffer
      Strategy: Resource
    qconv1_linear:
      Trace: true
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 2
      TableSize: 128
      table_t: ap_fixed<15,3>
    reshape2:
      Trace: false
      Precision: auto
    norm3:
      Trace: false
      Precision:
        result: auto
        scale: auto
        bias: auto
      ReuseFactor: 2
    qconv4:
      Trace: false
      Precision:
        result: ac_fixed<11, 5, 1, AC_TRN, AC_WRAP>
        weight: fixed<8,1,TRN,WRAP,0>
        bias: fixed<4,2,TRN,WRAP,0>
        accum: fixed<10,4,RND_ZERO,SAT>
      ReuseFactor: 50
      ParallelizationFactor: 5
      ConvImplementation: LineBuffer
    qconv4_linear:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 7
      TableSize: 2048
    sub5:
      Trace: false
      Precision:
        result: auto
      ReuseFactor: 2
    qconv6:
      Trace: false
      Precision:
        result: auto
        weight: fixed<8,2,TRN,WRAP,0>
        bias: auto
        accum: auto
      ReuseFactor: 2
      ParallelizationFactor: 1
      ConvImplementation: LineBuffer
    qconv6_linear:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 2
      TableSize: 1024
      table_t: ac_fixed<11, 3, true, AC_TRN, AC_SAT_ZERO>
    qact7:
      Trace: false
      Precision:
        result: ufixed<7,2,RND_CONV,SAT,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 2
      TableSize: 512
      table_t: fixed<13,5>
    max8:
      Trace: false
      Precision:
        result: auto
      ReuseFactor: 2
    gmax9:
      Trace: false
      Precision:
        result: auto
        accum: auto
      ReuseFactor: 11
