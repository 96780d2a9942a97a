Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerName:
    dense5:
      Precision:
        result: auto
        weight: auto
      ReuseFactor: 4
    depthwise2:
      Precision:
        bias: ap_fixed<12,3,TRN,WRAP,0>
        weight: ap_fixed<8, 1>
    upsample3: {}
  LayerType:
    Conv2D:
      ParallelizationFactor: 2
      Precision:
        bias: ap_int<4>
        weight: auto
      Strategy: Latency
    DepthwiseConv2D:
      ParallelizationFactor: 2
      Precision:
        bias: fixed<10,1,rnd_conv,sat>
        result: ac_fixed<11,6,true>
      Trace: true
    GlobalAveragePooling2D:
      Precision:
        accum: ap_fixed<14, 3>
      ReuseFactor: 11
      Trace: true
    Input:
      Precision:
        result: fixed<10, 3>
      Trace: true
  Model:
    Precision:
      accum: ap_fixed<11,3>
      default: ap_fixed<18,6>
      result: fixed<14, 5, TRN_ZERO, WRAP, 2>
      weight: ap_fixed<10,2,RND>
    ReuseFactor: 1
IOType: io_stream
InputShapes:
  in0:
  - 6
  - 7
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer6_out:
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: myproject
