Backend: Vivado
ClockPeriod: 3.125
HLSConfig:
  LayerName:
    concat5:
      Precision: ap_fixed<11,4,AP_TRN,AP_WRAP,0>
      ReuseFactor: 3
      Trace: false
    conv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 3
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 3
      Strategy: Latency
      Trace: false
    conv2:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 2
      Precision:
        accum: auto
        bias: ac_fixed<7,3,true,AC_RND_INF,AC_SAT>
        result: auto
        weight: auto
      ReuseFactor: 11
      Strategy: Resource
      Trace: false
    conv3:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 5
      Trace: false
    dense7:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 3
      Trace: false
    flatten6:
      Precision:
        result: auto
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    relu4:
      Precision:
        param: auto
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 3
      TableSize: 1024
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<13,6>
      maximum: fixed<18,6>
    ReuseFactor: 3
    Strategy: resource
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
  - 5
Part: xcku115-flvb2104-2-i
ProjectName: myproject
