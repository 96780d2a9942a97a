Backend: Vivado
ClockPeriod: 4
HLSConfig:
  LayerName:
    gavg5:
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 2
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    permute4:
      Precision:
        result: auto
      Trace: false
    qact2:
      Precision:
        result: ufixed<8,2,RND_CONV,SAT,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 50
      TableSize: 1024
      Trace: false
    qconv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: fixed<8,1,RND_INF,WRAP,2>
        result: ap_fixed<15, 6, AP_TRN, AP_SAT_ZERO>
        weight: fixed<8,1,TRN,WRAP,0>
      ReuseFactor: 50
      Trace: false
    qconv1_linear:
      Precision:
        result: auto
        table: fixed<15,4,rnd_zero>
      ReuseFactor: 50
      TableSize: 512
      Trace: false
    qconv3:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 4
      Precision:
        accum: auto
        bias: fixed<9,3>
        result: auto
        weight: int<2>
      ReuseFactor: 50
      Trace: false
    qconv3_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 50
      TableSize: 1024
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<16,6>
      maximum: ap_fixed<20, 10>
    ReuseFactor: 50
    Strategy: Resource
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 12
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer8_out:
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: myproject
