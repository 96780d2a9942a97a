Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    in0:
      Precision:
        result: ac_fixed<14, 5, true, AC_RND, AC_SAT_SYM>
      Trace: true
    qact2:
      Precision:
        result: fixed<5,1,RND_CONV,SAT,0>
        table: ac_fixed<15,3,1,RND_ZERO,SAT>
      ReuseFactor: 3
      TableSize: 256
      Trace: false
    qconv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: fixed<4,1,TRN,WRAP,0>
        result: ap_fixed<14,4,AP_TRN,AP_WRAP,0>
        weight: int<2>
      ReuseFactor: 11
      Trace: false
    qconv1_alpha:
      Precision: auto
    qconv1_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 3
      TableSize: 1024
      Trace: false
    qconv3:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 4
      Precision:
        accum: auto
        bias: fixed<6,3,TRN,WRAP,0>
        result: auto
        weight: fixed<8,3,TRN,WRAP,0>
      ReuseFactor: 23
      Trace: false
    qconv3_alpha:
      Precision: auto
    qconv3_linear:
      Precision: ap_fixed<11,4,TRN,SAT>
      ReuseFactor: 3
      TableSize: 2048
      Trace: true
  LayerType:
    Input: {}
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: ac_fixed<15, 6, true>
    ReuseFactor: 3
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 4
  - 3
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer8_out:
  - 4
  - 3
  - 3
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
