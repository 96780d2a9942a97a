OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vivado
ClockPeriod: 5
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: fixed<14,5,TRN_ZERO,SAT,0>
      bias: fixed<9,3,AP_RND_INF,AP_SAT>
    ReuseFactor: 50
  LayerType:
    Conv1D:
      Precision:
        result: auto
        accum: auto
    Transpose: {}
    Activation:
      Precision:
        result: ap_ufixed<10,4,RND_CONV,SAT_ZERO>
      ReuseFactor: 16
      TableSize: 512
      table_t: ac_fixed<13, 4, 1, AC_TRN, AC_WRAP>
  LayerName:
    permute2: {}
    conv3:
      Precision:
        result: ac_fixed<14, 6, true, AC_RND_ZERO, AC_WRAP>
        weight: ap_fixed<9,1,RND_CONV,SAT_ZERO>
    gavg5:
      Precision:
        accum: auto
