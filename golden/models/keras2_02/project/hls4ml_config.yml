Backend: Vitis
ClockPeriod: 4
HLSConfig:
  LayerName:
    conv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Strategy: Resource
      Trace: false
    conv1_relu:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    dense4:
      Precision:
        accum: fixed<15,3>
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Trace: false
    dense4_sigmoid:
      Precision:
        result: auto
        table: ap_fixed<17,6,AP_TRN,AP_WRAP,0>
      ReuseFactor: 3
      TableSize: 128
      Trace: false
      table_t: ac_fixed<20, 8, true, AC_RND_CONV, AC_SAT>
    flatten3:
      Precision:
        result: auto
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    maxpool2:
      ConvImplementation: LineBuffer
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 1
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<16, 4>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputShapes:
  in0:
  - 8
  - 2
KerasH5: weights.h5
KerasJson: model.json
OutputDir: project
OutputShapes:
  layer7_out:
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: myproject
