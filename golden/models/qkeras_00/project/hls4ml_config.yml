Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    in0:
      Precision:
        result: auto
      Trace: false
    qact2:
      Precision:
        result: ufixed<7,1,RND_CONV,SAT,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    qact4:
      Precision:
        result: ufixed<5,0,RND_CONV,SAT,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    qdense1:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: fixed<8,1,TRN,WRAP,0>
      ReuseFactor: 1
      Trace: false
    qdense1_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    qdense3:
      Precision:
        accum: auto
        bias: fixed<8,1,TRN,WRAP,0>
        result: auto
        weight: fixed<4,1,TRN,WRAP,0>
      ReuseFactor: 1
      Trace: false
    qdense3_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    qdense5:
      Precision:
        accum: auto
        bias: fixed<6,1,TRN,WRAP,0>
        result: auto
        weight: fixed<6,3,TRN,WRAP,0>
      ReuseFactor: 1
      Trace: false
    qdense5_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    softmax6:
      Implementation: stable
      Precision:
        accum: fixed<18,8,RND,SAT,0>
        exp_table: fixed<18,8,RND,SAT,0>
        inv_inp: fixed<18,8,RND,SAT,0>
        inv_table: fixed<18,8,RND,SAT,0>
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      Skip: false
      TableSize: 1024
      Trace: false
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: ap_fixed<16, 6, AP_TRN, AP_WRAP, 0>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 7
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer10_out:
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
