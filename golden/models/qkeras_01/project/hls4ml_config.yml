Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerName:
    in0:
      Precision:
        result: auto
      Trace: false
    qdense1:
      Precision:
        accum: auto
        bias: fixed<4,3,TRN,WRAP,0>
        result: auto
        weight: fixed<7,2,TRN,WRAP,0>
      ReuseFactor: 1
      Trace: false
    qdense1_alpha:
      Precision: auto
    qdense1_quantized_relu:
      Precision:
        result: ufixed<8,1,RND_CONV,SAT,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    qdense2:
      Precision:
        accum: auto
        bias: ap_fixed<6,1,AP_RND_MIN_INF,AP_SAT>
        result: auto
        weight: fixed<5,1,TRN,WRAP,0>
      ReuseFactor: 11
      Strategy: Latency
      Trace: false
    qdense2_alpha:
      Precision: auto
    qdense2_quantized_bits:
      Precision:
        result: fixed<8,2,RND_CONV,SAT,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
  Model:
    BramFactor: 1000000000
    PipelineStyle: dataflow
    Precision:
      default: fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputShapes:
  in0:
  - 6
KerasH5: weights.h5
KerasJson: model.json
OutputDir: project
OutputShapes:
  layer7_out:
  - 6
Part: xcku115-flvb2104-2-i
ProjectName: myproject
