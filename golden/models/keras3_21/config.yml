OutputDir: project
ProjectName: tagger
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 5
IOType: io_stream
HLSConfig:
  Model:
    Precision:
      default: fixed<16, 6>
    ReuseFactor: 1
    Strategy: Latency
    BramFactor: 1000000000
    TraceOutput: false
  LayerName:
    in0:
      Trace: true
      Precision:
        result: int<6>
    in1:
      Trace: false
      Precision:
        result: auto
    dense1:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 1
    dense1_relu:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
    dense2:
      Trace: false
      Precision:
        result: auto
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 1
    concat3:
      Trace: false
      Precision:
        result: auto
      ReuseFactor: 1
    norm4:
      Trace: false
      Precision:
        result: auto
        scale: auto
        bias: auto
      ReuseFactor: 1
    dense5:
      Trace: false
      Precision:
        result: fixed<13, 4>
        weight: auto
        bias: auto
        accum: auto
      ReuseFactor: 1
      Strategy: Latency
    dense5_softplus:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
