Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerName:
    qdense4_alpha:
      Precision: auto
  LayerType:
    Activation:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 11
      TableSize: 1024
      Trace: false
    BatchNormalization:
      Precision:
        bias: auto
        result: auto
        scale: auto
      ReuseFactor: 11
      Trace: false
    HardActivation:
      Precision:
        result: ufixed<7,0,RND_CONV,SAT,0>
        shift: auto
        slope: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 11
      TableSize: 1024
      Trace: false
    InputLayer:
      Precision:
        result: auto
      Trace: false
    QDense:
      Precision:
        accum: auto
        bias: auto
        result: fixed<12, 4>
        weight: fixed<4,1,TRN,WRAP,0>
      ReuseFactor: 11
      Strategy: Resource
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: ap_fixed<16,6,rnd_conv,sat_zero,0>
    ReuseFactor: 11
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 6
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer7_out:
  - 6
Part: xcku115-flvb2104-2-i
ProjectName: myproject
