Backend: Vitis
ClockPeriod: 4
HLSConfig:
  LayerName:
    crop2:
      Precision:
        result: auto
      Trace: true
    gmax4:
      Precision:
        accum: auto
        result: ap_fixed<9,3>
      ReuseFactor: 1
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    permute3:
      Precision:
        result: ac_fixed<13,3,true,AP_RND_CONV,AP_SAT_ZERO>
      Trace: false
    qconv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: fixed<8,1,TRN,WRAP,0>
        result: auto
        weight: int<2>
      ReuseFactor: 1
      Trace: false
    qconv1_linear:
      Precision:
        result: fixed<8,3,TRN_ZERO,SAT_ZERO,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 7
      TableSize: 1024
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: ac_fixed<17,6,true,AC_RND_INF,AC_SAT>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 14
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer6_out:
  - 12
Part: xcku115-flvb2104-2-i
ProjectName: tagger
