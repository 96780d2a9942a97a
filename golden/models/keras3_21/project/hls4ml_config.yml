Backend: Vitis
ClockPeriod: 5
HLSConfig:
  LayerName:
    concat3:
      Precision:
        result: auto
      ReuseFactor: 1
      Trace: false
    dense1:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Trace: false
    dense1_relu:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    dense2:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Trace: false
    dense5:
      Precision:
        accum: auto
        bias: auto
        result: fixed<13, 4>
        weight: auto
      ReuseFactor: 1
      Strategy: Latency
      Trace: false
    dense5_softplus:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    in0:
      Precision:
        result: int<6>
      Trace: true
    in1:
      Precision:
        result: auto
      Trace: false
    norm4:
      Precision:
        bias: auto
        result: auto
        scale: auto
      ReuseFactor: 1
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<16, 6>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 5
  in1:
  - 3
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer10_cpy1:
  - 8
  layer9_out:
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: tagger
