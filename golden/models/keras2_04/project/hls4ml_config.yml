Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    avgpool5:
      Precision:
        result: auto
      Trace: false
    conv2:
      ParallelizationFactor: 5
      Precision:
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 8
      Trace: false
    conv2_linear:
      Precision:
        result: ap_int<5>
        table: fixed<17, 7, RND, SAT_ZERO>
      Trace: false
    dense7:
      Precision:
        bias: auto
        result: auto
        weight: auto
      Trace: false
    dense7_hard_sigmoid:
      Precision:
        result: ap_ufixed<12, 3, AP_RND_ZERO, AP_SAT, 0>
        shift: auto
        slope: auto
      Trace: false
    gmax6:
      Precision:
        result: auto
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    norm3:
      Precision:
        bias: auto
        result: auto
        scale: ac_fixed<7,1>
      Trace: false
    pad1:
      Precision:
        result: ap_fixed<12,5,AP_RND_ZERO,AP_SAT_ZERO>
      Trace: false
    separable4:
      Precision:
        bias: auto
        depthwise: auto
        pointwise: auto
        result: auto
      Trace: false
    separable4_depthwise:
      Precision:
        bias: auto
        result: auto
        weight: auto
      Trace: false
    separable4_linear:
      Precision:
        result: auto
      Trace: false
    separable4_pointwise:
      Precision:
        bias: auto
        result: auto
        weight: auto
      Trace: false
  Model:
    BitExact: null
    BramFactor: 1000000000
    PipelineStyle: pipeline
    Precision:
      default: fixed<16,6>
      maximum: fixed<19,10,RND_ZERO,SAT_SYM>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 4
  - 4
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer11_out:
  - 7
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
