OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vivado
ClockPeriod: 3.125
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: fixed<13,6>
      maximum: fixed<18,6>
    ReuseFactor: 3
    Strategy: resource
    BramFactor: 1000000000
    TraceOutput: false
  LayerName:
    in0:
      Trace: false
      Precision:
        result: auto
    conv1:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 3
      ParallelizationFactor: 3
      ConvImplementation: LineBuffer
      Strategy: Latency
    conv2:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: ac_fixed<7,3,true,AC_RND_INF,AC_SAT>
        accum: auto
      ReuseFactor: 11
      ParallelizationFactor: 2
      ConvImplementation: LineBuffer
      Strategy: Resource
    conv3:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 5
      ParallelizationFactor: 1
      ConvImplementation: LineBuffer
    relu4:
      Trace: false
      Precision:
        result: auto
        param: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 3
      TableSize: 1024
    concat5:
      Trace: false
      Precision: ap_fixed<11,4,AP_TRN,AP_WRAP,0>
      ReuseFactor: 3
    flatten6:
      Trace: false
      Precision:
        result: auto
    dense7:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 3
