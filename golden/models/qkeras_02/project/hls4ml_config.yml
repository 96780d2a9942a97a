Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    in0:
      Precision: ac_fixed<13,6,true,rnd_min_inf>
      Trace: true
    qact2:
      Precision:
        param: ap_fixed<10,3,AP_TRN_ZERO>
        result: fixed<6,2,RND_CONV,SAT,0>
        table: fixed<14, 6, AP_RND_ZERO, AP_SAT>
      ReuseFactor: 16
      TableSize: 2048
      Trace: false
      table_t: fixed<15,7,trn,wrap,0>
    qact4:
      Precision:
        result: fixed<6,1,RND_CONV,SAT,0>
        shift: auto
        slope: auto
        table: ap_fixed<17,5,TRN,SAT>
      Trace: true
    qdense1:
      Precision:
        bias: fixed<4,1,TRN,WRAP,0>
        result: auto
        weight: fixed<6,1,TRN,WRAP,0>
      Trace: false
    qdense1_alpha:
      Precision: auto
    qdense1_linear:
      Precision:
        result: auto
      Trace: false
    qdense3:
      Precision:
        bias: auto
        result: auto
        weight: fixed<4,1,TRN,WRAP,0>
      ReuseFactor: 3
      Strategy: Resource
      Trace: false
    qdense3_alpha:
      Precision: auto
    qdense3_linear:
      Precision:
        result: auto
      Trace: false
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: fixed<16,6>
    ReuseFactor: 1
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
  layer7_out:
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
