OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vivado
ClockPeriod: 10
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: fixed<17,5,AP_TRN_ZERO,AP_SAT_ZERO>
      bias: ap_fixed<10, 2>
      accum: auto
      result: auto
    ReuseFactor: 11
  LayerName:
    in0:
      Precision:
        result: fixed<12, 4>
    crop2:
      Precision:
        result: fixed<11, 4, TRN, SAT_SYM>
    reshape4:
      Precision:
        result: ac_fixed<12, 5, true, TRN, WRAP>
    gmax6: {}
  LayerType:
    Reshape:
      Precision:
        result: ap_fixed<12,5>
