Backend: Vitis
ClockPeriod: 4
HLSConfig:
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<12,5,RND_MIN_INF,SAT_SYM>
    ReuseFactor: 7
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 5
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer10_out:
  - 6
Part: xcku115-flvb2104-2-i
ProjectName: myproject
