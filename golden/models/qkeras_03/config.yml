Model:
  Precision:
    default: ap_fixed<18,6,TRN,WRAP,2>
  ReuseFactor: 11
  Strategy: Latency
  BramFactor: 1000000000
  TraceOutput: false
LayerName:
  in0:
    Trace: false
    Precision:
      result: auto
  qdense1:
    Trace: false
    Precision:
      result: auto
      weight: uint<1>
      bias: auto
  qdense1_linear:
    Trace: false
    Precision:
      result: auto
  norm2:
    Trace: false
    Precision:
      result: auto
      scale: auto
      bias: auto
  qact3:
    Trace: false
    Precision:
      result: int<2>
  qdense4:
    Trace: false
    Precision:
      result: auto
      weight: uint<1>
      bias: auto
  qdense4_linear:
    Trace: false
    Precision:
      result: auto
  norm5:
    Trace: false
    Precision:
      result: auto
      scale: auto
      bias: auto
