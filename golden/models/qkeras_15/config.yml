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
  qconvnorm1:
    Trace: false
    Precision:
      result: auto
      weight: fixed<7,2,TRN,WRAP,0>
      bias: auto
      accum: auto
    ReuseFactor: 11
    ParallelizationFactor: 1
    ConvImplementation: LineBuffer
  qconvnorm1_linear:
    Trace: false
    Precision:
      result: auto
      table: fixed<18,8,TRN,WRAP,0>
    ReuseFactor: 11
    TableSize: 1024
