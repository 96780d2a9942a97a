Backend: Vitis
ClockPeriod: 3.125
HLSConfig:
  LayerName:
    concat6:
      Precision:
        result: fixed<11, 6, rnd_min_inf, sat>
      Trace: false
    conv3:
      ParallelizationFactor: 4
      Precision:
        accum: ap_fixed<16,5,AP_RND_ZERO>
        bias: int<3>
        result: fixed<13, 6>
        weight: ac_fixed<5, 1>
      Trace: false
    conv5:
      ParallelizationFactor: 2
      Precision:
        bias: auto
        result: auto
        weight: fixed<7,2>
      Strategy: Resource
      Trace: false
    depthwise1:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    pad4:
      Precision:
        result: auto
      Trace: false
    upsample2:
      Algorithm: nearest
      Precision:
        result: auto
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: ap_fixed<15, 4, AP_RND_CONV, AP_SAT>
    ReuseFactor: 50
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 7
  - 8
  - 3
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer7_out:
  - 12
  - 7
  - 2
Part: xcku115-flvb2104-2-i
ProjectName: myproject
