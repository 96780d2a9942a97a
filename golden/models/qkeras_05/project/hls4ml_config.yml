Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    in0:
      Precision:
        result: auto
      Trace: true
    qact2:
      Precision:
        result: ufixed<6,0,RND_CONV,SAT,0>
        shift: ac_fixed<5, 1, true, RND_INF, SAT>
        slope: auto
      ReuseFactor: 2
      Trace: false
      table_t: fixed<15, 8, RND_INF>
    qdense1:
      Precision:
        bias: fixed<4,2,TRN,WRAP,0>
        result: auto
        weight: int<4>
      Strategy: Latency
      Trace: false
    qdense1_linear:
      Precision:
        result: auto
      TableSize: 2048
      Trace: false
      table_t: fixed<17,5>
    qdense3:
      Precision:
        accum: fixed<19,6,rnd_min_inf,sat_zero,0>
        bias: auto
        result: auto
        weight: fixed<8,2,TRN,WRAP,0>
      Trace: true
    qdense3_linear:
      Precision:
        result: auto
      Trace: false
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: fixed<16,7,TRN_ZERO,WRAP,2>
    ReuseFactor: 7
    Strategy: Resource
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
  layer5_out:
  - 5
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
