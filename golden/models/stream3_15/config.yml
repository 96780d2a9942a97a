OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 10
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: ap_fixed<18,6>
      weight: ap_fixed<10,2,RND>
      accum: ap_fixed<11,3>
      result: fixed<14, 5, TRN_ZERO, WRAP, 2>
    ReuseFactor: 1
  LayerType:
    Input:
      Precision:
        result: fixed<10, 3>
      Trace: true
    Conv2D:
      Precision:
        weight: auto
        bias: ap_int<4>
      Strategy: Latency
      ParallelizationFactor: 2
    DepthwiseConv2D:
      Precision:
        result: ac_fixed<11,6,true>
        bias: fixed<10,1,rnd_conv,sat>
      ParallelizationFactor: 2
      Trace: true
    GlobalAveragePooling2D:
      Precision:
        accum: ap_fixed<14, 3>
      ReuseFactor: 11
      Trace: true
  LayerName:
    depthwise2:
      Precision:
        weight: ap_fixed<8, 1>
        bias: ap_fixed<12,3,TRN,WRAP,0>
    upsample3: {}
    dense5:
      Precision:
        result: auto
        weight: auto
      ReuseFactor: 4
