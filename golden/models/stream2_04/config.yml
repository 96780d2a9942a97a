OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vivado
ClockPeriod: 4
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: fixed<16,6>
      maximum: ap_fixed<20, 10>
    ReuseFactor: 50
    Strategy: Resource
    BramFactor: 1000000000
    TraceOutput: false
  LayerName:
    in0:
      Trace: false
      Precision:
        result: auto
    qconv1:
      Trace: false
      Precision:
        result: ap_fixed<15, 6, AP_TRN, AP_SAT_ZERO>
        weight: fixed<8,1,TRN,WRAP,0>
        bias: fixed<8,1,RND_INF,WRAP,2>
        accum: auto
      ReuseFactor: 50
      ParallelizationFactor: 1
      ConvImplementation: LineBuffer
    qconv1_linear:
      Trace: false
      Precision:
        result: auto
        table: fixed<15,4,rnd_zero>
      ReuseFactor: 50
      TableSize: 512
    qact2:
      Trace: false
      Precision:
        result: ufixed<8,2,RND_CONV,SAT,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 50
      TableSize: 1024
    qconv3:
      Trace: false
      Precision:
        result: auto
        weight: int<2>
        bias: fixed<9,3>
        accum: auto
      ReuseFactor: 50
      ParallelizationFactor: 4
      ConvImplementation: LineBuffer
    qconv3_linear:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 50
      TableSize: 1024
    permute4:
      Trace: false
      Precision:
        result: auto
    gavg5:
      Trace: false
      Precision:
        result: auto
        accum: auto
      ReuseFactor: 2
