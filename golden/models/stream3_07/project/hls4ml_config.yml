Backend: Vitis
ClockPeriod: 5
HLSConfig:
  LayerName:
    conv1:
      ParallelizationFactor: 2
      Precision:
        accum: ac_fixed<14,4,true,TRN,SAT>
        bias: fixed<4,1,rnd_inf,sat>
      ReuseFactor: 8
    conv1_relu:
      ReuseFactor: 5
    gmax4:
      Precision:
        result: fixed<12,4>
      ReuseFactor: 8
    maxpool2: {}
  LayerType:
    Input: {}
    Resize: {}
  Model:
    Precision:
      accum: ac_fixed<20,7,true,AC_RND_CONV,AC_SAT>
      default: ap_fixed<16,5,TRN,WRAP,0>
      maximum: fixed<20,7,RND_INF,SAT>
      result: ap_fixed<8,3,AP_TRN,AP_WRAP,0>
      weight: fixed<9,3>
    ReuseFactor: 5
    Strategy: Resource
IOType: io_stream
InputShapes:
  in0:
  - 10
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer6_out:
  - 2
Part: xcku115-flvb2104-2-i
ProjectName: myproject
