Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    in0:
      Precision:
        result: auto
      Trace: false
    qact3:
      Precision:
        result: ufixed<6,1,RND_CONV,SAT,0>
        table: ap_fixed<13,4,AP_RND_INF,AP_SAT,0>
      Trace: false
    qdense1:
      Precision:
        bias: fixed<4,1,TRN,WRAP,0>
        result: auto
        weight: fixed<8,2,TRN,WRAP,0>
      Trace: false
    qdense1_alpha:
      Precision: auto
    qdense1_linear:
      Precision:
        result: auto
      Trace: false
    qdense4:
      Precision:
        accum: auto
        bias: fixed<8,1,TRN,WRAP,0>
        result: auto
        weight: fixed<5,3,TRN,WRAP,0>
      Trace: false
    qdense4_linear:
      Precision:
        result: auto
      Trace: false
    qnorm2:
      Precision:
        beta: fixed<16,6,TRN,WRAP,0>
        bias: auto
        gamma: fixed<16,6,TRN,WRAP,0>
        mean: fixed<16,6,TRN,WRAP,0>
        result: auto
        scale: auto
        variance: fixed<16,6,TRN,WRAP,0>
      Trace: false
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: ap_fixed<16, 5, TRN_ZERO, SAT>
    ReuseFactor: 3
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 6
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer6_out:
  - 4
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
