Backend: Vitis
ClockPeriod: 3.125
HLSConfig:
  LayerName:
    conv1:
      ConvImplementation: LineBuffer
      ParallelizationFactor: 1
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Trace: false
    dense6:
      Precision:
        accum: auto
        bias: auto
        result: fixed<12, 4>
        weight: auto
      ReuseFactor: 1
      Trace: false
    dense6_softmax:
      Implementation: stable
      Precision:
        accum: fixed<18,8,RND,SAT,0>
        exp_table: fixed<18,8,RND,SAT,0>
        inv_inp: fixed<18,8,RND,SAT,0>
        inv_table: fixed<14,7,AP_TRN_ZERO,AP_SAT_SYM>
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      Skip: false
      TableSize: 1024
      Trace: false
      inv_inp_t: ufixed<15, 8>
      inv_table_t: ac_fixed<15,4,false>
    flatten5:
      Precision:
        result: auto
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    maxpool4:
      ConvImplementation: LineBuffer
      Precision:
        accum: auto
        result: auto
      ReuseFactor: 1
      Trace: true
    norm2:
      Precision:
        bias: auto
        result: auto
        scale: auto
      ReuseFactor: 1
      Trace: false
    relu3:
      Precision: auto
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: ap_fixed<14,6,TRN,SAT,0>
      maximum: ap_fixed<21,8>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputShapes:
  in0:
  - 8
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer8_out:
  - 5
Part: xcku115-flvb2104-2-i
ProjectName: tagger
