Backend: Vivado
ClockPeriod: 10
HLSConfig:
  LayerName:
    dense5:
      Precision:
        accum: fixed<18, 6>
        bias: auto
        result: auto
        weight: fixed<8,3,RND_CONV,SAT>
      ReuseFactor: 7
      Strategy: Latency
      Trace: false
    dense5_softmax:
      Implementation: stable
      Precision:
        accum: fixed<18,8,RND,SAT,0>
        exp_table: fixed<18,8,RND,SAT,0>
        inv_inp: fixed<18,8,RND,SAT,0>
        inv_table: fixed<18,8,RND,SAT,0>
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 7
      Skip: false
      TableSize: 256
      Trace: false
    flatten4:
      Precision:
        result: auto
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    qact2:
      Precision:
        result: ufixed<7,2,RND_CONV,SAT,0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 7
      TableSize: 1024
      Trace: false
    qconv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: fixed<8,2,TRN,WRAP,0>
        result: auto
        weight: fixed<6,1,TRN,WRAP,0>
      ReuseFactor: 7
      Trace: false
    qconv1_linear:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 23
      TableSize: 64
      Trace: false
      table_t: ap_fixed<14, 6>
    upsample3:
      Algorithm: nearest
      Precision:
        result: auto
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<16,6>
      maximum: ap_fixed<15,7,RND_MIN_INF,SAT>
    ReuseFactor: 7
    Strategy: Resource
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 10
  - 1
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer8_out:
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: myproject
