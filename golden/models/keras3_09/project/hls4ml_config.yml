Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    concat3:
      Precision:
        result: auto
      Trace: false
    concat5:
      Precision:
        result: auto
      Trace: true
    dense1:
      Precision:
        bias: auto
        result: auto
        weight: auto
      Trace: false
    dense1_relu:
      Precision: fixed<14,4,TRN,SAT>
      TableSize: 512
      Trace: false
    dense2:
      Precision:
        accum: ac_fixed<12, 7, true, AP_TRN, AP_SAT>
        bias: auto
        result: auto
        weight: fixed<8, 1, TRN, WRAP, 0>
      ReuseFactor: 4
      Strategy: Resource
      Trace: false
    in0:
      Precision: auto
      Trace: false
    softmax6:
      Precision:
        inv_table: ap_fixed<15,7,RND_MIN_INF,SAT>
        result: ac_fixed<12,6,0>
      ReuseFactor: 7
      TableSize: 512
      Trace: false
    tanh4:
      Precision: fixed<16,6>
      ReuseFactor: 4
      TableSize: 256
      Trace: false
  Model:
    BitExact: null
    BramFactor: 1000000000
    Precision:
      default: ac_fixed<11,4,true,rnd_conv,sat_sym>
    ReuseFactor: 1
    Strategy: Resource
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  in0:
  - 3
  - 4
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer8_out:
  - 6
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
