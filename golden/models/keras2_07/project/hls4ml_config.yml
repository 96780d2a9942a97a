Backend: Vitis
ClockPeriod: 3.125
HLSConfig:
  LayerName:
    dense1:
      Precision:
        accum: fixed<11,3,RND_MIN_INF,SAT>
        bias: auto
        result: ap_fixed<9,4>
        weight: fixed<7,1,RND_MIN_INF,SAT>
      ReuseFactor: 1
      Trace: false
    dense1_linear:
      Precision:
        result: fixed<14, 6, TRN, WRAP, 0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 5
      TableSize: 256
      Trace: false
    dense4:
      Precision:
        accum: auto
        bias: ac_fixed<9,2,true,AP_RND_ZERO,AP_SAT_ZERO>
        result: fixed<14,5>
        weight: auto
      ReuseFactor: 1
      Strategy: Resource
      Trace: false
    dense4_softmax:
      Implementation: stable
      Precision:
        accum: fixed<18,8,RND,SAT,0>
        exp_table: fixed<18,7,RND_INF,SAT_ZERO>
        inv_inp: fixed<18,8,RND,SAT,0>
        inv_table: fixed<18,8,RND,SAT,0>
        result: auto
        table: fixed<12,5,TRN,WRAP,2>
      ReuseFactor: 1
      Skip: false
      TableSize: 512
      Trace: false
      inv_table_t: ufixed<16,7>
    in0:
      Precision:
        result: fixed<7, 3, TRN_ZERO, SAT>
      Trace: false
    norm2:
      Precision:
        bias: auto
        result: auto
        scale: auto
      ReuseFactor: 1
      Trace: false
    selu3:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
  Model:
    BramFactor: 1000000000
    PipelineStyle: dataflow
    Precision:
      default: ap_fixed<13, 6>
    ReuseFactor: 1
    Strategy: resource
    TraceOutput: false
IOType: io_parallel
InputShapes:
  in0:
  - 3
  - 4
KerasH5: weights.h5
KerasJson: model.json
OutputDir: project
OutputShapes:
  layer7_out:
  - 3
  - 2
Part: xcku115-flvb2104-2-i
ProjectName: myproject
