KerasJson: model.json
KerasH5: weights.h5
OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 10
IOType: io_parallel
HLSConfig:
  Model:
    Precision:
      default: fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
    BramFactor: 1000000000
    TraceOutput: false
    PipelineStyle: dataflow
  LayerName:
    in0:
      Trace: false
      Precision:
        result: auto
    qdense1:
      Trace: false
      Precision:
        result: auto
        weight: fixed<7,2,TRN,WRAP,0>
        bias: fixed<4,3,TRN,WRAP,0>
        accum: auto
      ReuseFactor: 1
    qdense1_quantized_relu:
      Trace: false
      Precision:
        result: ufixed<8,1,RND_CONV,SAT,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
    qdense2:
      Trace: false
      Precision:
        result: auto
        weight: fixed<5,1,TRN,WRAP,0>
        bias: ap_fixed<6,1,AP_RND_MIN_INF,AP_SAT>
        accum: auto
      ReuseFactor: 11
      Strategy: Latency
    qdense2_quantized_bits:
      Trace: false
      Precision:
        result: fixed<8,2,RND_CONV,SAT,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
