OutputDir: project
ProjectName: tagger
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 4
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: ac_fixed<17,6,true,AC_RND_INF,AC_SAT>
    ReuseFactor: 1
    Strategy: Latency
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
        result: auto
        weight: int<2>
        bias: fixed<8,1,TRN,WRAP,0>
        accum: auto
      ReuseFactor: 1
      ParallelizationFactor: 1
      ConvImplementation: LineBuffer
    qconv1_linear:
      Trace: false
      Precision:
        result: fixed<8,3,TRN_ZERO,SAT_ZERO,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 7
      TableSize: 1024
    crop2:
      Trace: true
      Precision:
        result: auto
    permute3:
      Trace: false
      Precision:
        result: ac_fixed<13,3,true,AP_RND_CONV,AP_SAT_ZERO>
    gmax4:
      Trace: false
      Precision:
        result: ap_fixed<9,3>
        accum: auto
      ReuseFactor: 1
