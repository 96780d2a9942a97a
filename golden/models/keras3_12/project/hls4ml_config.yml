Backend: Vivado
ClockPeriod: 3.125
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
      ReuseFactor: 3
      Trace: false
    conv1_relu:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 3
      TableSize: 1024
      Trace: false
    conv2:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 2
      Precision:
        accum: auto
        bias: int<3>
        result: fixed<14,6,RND,SAT_ZERO,0>
        weight: auto
      ReuseFactor: 3
      Trace: false
    dense5:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 3
      Trace: false
    gavg4:
      Precision:
        accum: fixed<19,8,TRN_ZERO,SAT_ZERO>
        result: auto
      ReuseFactor: 3
      Trace: false
    in0:
      Precision:
        result: fixed<16,6>
      Trace: false
    norm3:
      Precision:
        bias: auto
        result: fixed<12,3,AP_TRN,AP_WRAP,0>
        scale: auto
      ReuseFactor: 3
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<13,6,trn_zero,sat_sym>
    ReuseFactor: 3
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputShapes:
  in0:
  - 4
  - 5
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer7_out:
  - 6
Part: xcku115-flvb2104-2-i
ProjectName: tagger
