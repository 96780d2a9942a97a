OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vivado
ClockPeriod: 4
IOType: io_stream
HLSConfig:
  Model:
    Precision: ap_fixed<17, 7, RND_ZERO, SAT_SYM>
    ReuseFactor: 7
    Strategy: Resource
  LayerType:
    Conv1D:
      Precision:
        weight: ap_fixed<12, 3, AP_RND, AP_SAT>
        accum: auto
      Trace: true
    Transpose:
      Precision: fixed<15, 6>
  LayerName:
    permute2: {}
    gavg5:
      Precision:
        result: fixed<15,5,rnd_min_inf,sat_zero>
