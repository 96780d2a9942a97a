Model:
  Precision:
    default: fixed<16,6>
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
      weight: int<2>
      bias: fixed<8,1,TRN,WRAP,0>
      accum: auto
    ReuseFactor: 11
  qdense1_linear:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 11
    TableSize: 1024
  norm2:
    Trace: false
    Precision:
      result: auto
      scale: auto
      bias: auto
    ReuseFactor: 11
  qact3:
    Trace: false
    Precision:
      result: int<2>
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 11
    TableSize: 1024
  qdense4:
    Trace: false
    Precision:
      result: auto
      weight: int<2>
      bias: fixed<6,2,TRN,WRAP,0>
      accum: auto
    ReuseFactor: 11
  qdense4_linear:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 11
    TableSize: 1024
