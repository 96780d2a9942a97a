Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerName:
    any5:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    concat6:
      Precision:
        result: auto
      ReuseFactor: 1
      Trace: false
    depthwise1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Trace: false
    depthwise4:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Trace: false
    gmax7:
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 1
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    reshape2:
      Precision: fixed<18,6>
      Trace: false
    reshape3:
      Precision:
        result: auto
      Trace: false
  LayerType:
    GlobalPooling1D:
      Precision: auto
      ReuseFactor: 5
  Model:
    BramFactor: 1000000000
    ConvImplementation: Encoded
    Precision:
      default: fixed<16,6>
      maximum: ap_fixed<14, 7, TRN, SAT>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 10
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer8_out:
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: myproject
