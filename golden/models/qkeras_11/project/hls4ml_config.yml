Backend: Vitis
ClockPeriod: 3.125
HLSConfig:
  LayerName:
    dense1:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Strategy: Resource
      Trace: false
    dense1_linear:
      Precision: ap_fixed<16,6,AP_TRN,AP_WRAP,0>
      ReuseFactor: 2
      TableSize: 1024
      Trace: true
    dense6:
      Precision:
        accum: ap_fixed<11, 6, trn_zero, sat, 0>
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Strategy: Latency
      Trace: false
    dense6_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    norm2:
      Precision:
        bias: auto
        result: auto
        scale: auto
      ReuseFactor: 1
      Trace: false
    qact3:
      Precision:
        result: ap_fixed<12, 3, AP_TRN_ZERO>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 64
      Trace: true
    qact5:
      Precision:
        result: int<2>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    qdense4:
      Precision:
        accum: auto
        bias: fixed<5,1,TRN,WRAP,0>
        result: auto
        weight: fixed<7,1,TRN,WRAP,0>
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
    BramFactor: 1000000000
    Precision:
      default: ap_fixed<15,5,TRN,WRAP,0>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputShapes:
  in0:
  - 8
KerasH5: weights.h5
KerasJson: model.json
OutputDir: project
OutputShapes:
  layer9_out:
  - 7
Part: xcku115-flvb2104-2-i
ProjectName: tagger
