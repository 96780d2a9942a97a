Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    flatten3:
      Precision:
        result: auto
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    qact2:
      Precision:
        result: ufixed<4,0,RND_CONV,SAT,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    qconv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 2
      Precision:
        accum: ap_fixed<19,7,AP_RND_ZERO,AP_SAT>
        bias: fixed<6,2,TRN,WRAP,0>
        result: auto
        weight: fixed<6,2,TRN,WRAP,0>
      ReuseFactor: 1
      Trace: false
    qconv1_alpha:
      Precision: auto
    qconv1_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    qdense4:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: fixed<4,1,TRN,WRAP,0>
      ReuseFactor: 1
      Trace: false
    qdense4_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
  Model:
    BitExact: null
    BramFactor: 1000000000
    PipelineStyle: auto
    Precision:
      default: fixed<16, 7, TRN_ZERO, SAT_SYM>
      maximum: fixed<21,9>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 7
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer6_out:
  - 8
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
