OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 5
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: ap_fixed<16,5,TRN,WRAP,0>
      weight: fixed<9,3>
      accum: ac_fixed<20,7,true,AC_RND_CONV,AC_SAT>
      result: ap_fixed<8,3,AP_TRN,AP_WRAP,0>
      maximum: fixed<20,7,RND_INF,SAT>
    ReuseFactor: 5
    Strategy: Resource
  LayerType:
    Input: {}
    Resize: {}
  LayerName:
    conv1:
      Precision:
        bias: fixed<4,1,rnd_inf,sat>
        accum: ac_fixed<14,4,true,TRN,SAT>
      ReuseFactor: 8
      ParallelizationFactor: 2
    conv1_relu:
      ReuseFactor: 5
    maxpool2: {}
    gmax4:
      Precision:
        result: fixed<12,4>
      ReuseFactor: 8
