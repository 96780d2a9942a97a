Backend: Vivado
ClockPeriod: 3.125
HLSConfig:
  LayerName:
    gmax3:
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 3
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
    qconv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: ap_fixed<17, 6, AP_RND_MIN_INF, AP_SAT>
        bias: auto
        result: auto
        weight: fixed<7,2,TRN,WRAP,0>
      ReuseFactor: 1
      Trace: false
    qconv1_quantized_relu:
      Precision:
        result: ufixed<6,2,RND_CONV,SAT,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 2048
      Trace: false
      table_t: ac_fixed<16,8,true,AP_RND,AP_SAT>
    qdense4:
      Precision:
        accum: auto
        bias: fixed<8,1,TRN,WRAP,0>
        result: auto
        weight: fixed<6,1,TRN,WRAP,0>
      ReuseFactor: 3
      Strategy: Latency
      Trace: false
    qdense4_alpha:
      Precision: auto
    qdense4_linear:
      Precision: ap_fixed<15,4,AP_RND_ZERO>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<12,5,AP_RND_CONV>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputShapes:
  in0:
  - 4
  - 4
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer8_out:
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: tagger
