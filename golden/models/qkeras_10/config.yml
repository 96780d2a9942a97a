OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 10
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: ap_fixed<16,6,rnd_conv,sat_zero,0>
    ReuseFactor: 11
    Strategy: Latency
    BramFactor: 1000000000
    TraceOutput: false
  LayerType:
    InputLayer:
      Trace: false
      Precision:
        result: auto
    QDense:
      Trace: false
      Precision:
        result: fixed<12, 4>
        weight: fixed<4,1,TRN,WRAP,0>
        bias: auto
        accum: auto
      ReuseFactor: 11
      Strategy: Resource
    Activation:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 11
      TableSize: 1024
    BatchNormalization:
      Trace: false
      Precision:
        result: auto
        scale: auto
        bias: auto
      ReuseFactor: 11
    HardActivation:
      Trace: false
      Precision:
        result: ufixed<7,0,RND_CONV,SAT,0>
        slope: auto
        shift: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 11
      TableSize: 1024
