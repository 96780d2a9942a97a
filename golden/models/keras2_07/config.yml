KerasJson: model.json
KerasH5: weights.h5
OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 3.125
IOType: io_parallel
HLSConfig:
  Model:
    Precision:
      default: ap_fixed<13, 6>
    ReuseFactor: 1
    Strategy: resource
    BramFactor: 1000000000
    TraceOutput: false
    PipelineStyle: dataflow
  LayerName:
    in0:
      Trace: false
      Precision:
        result: fixed<7, 3, TRN_ZERO, SAT>
    dense1:
      Trace: false
      Precision:
        result: ap_fixed<9,4>
        weight: fixed<7,1,RND_MIN_INF,SAT>
        bias: auto
        accum: fixed<11,3,RND_MIN_INF,SAT>
      ReuseFactor: 1
    dense1_linear:
      Trace: false
      Precision:
        result: fixed<14, 6, TRN, WRAP, 0>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 5
      TableSize: 256
    norm2:
      Trace: false
      Precision:
        result: auto
        scale: auto
        bias: auto
      ReuseFactor: 1
    selu3:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
    dense4:
      Trace: false
      Precision:
        result: fixed<14,5>
        weight: auto
        bias: ac_fixed<9,2,true,AP_RND_ZERO,AP_SAT_ZERO>
        accum: auto
      ReuseFactor: 1
      Strategy: Resource
    dense4_softmax:
      Trace: false
      Precision:
        result: auto
        table: fixed<12,5,TRN,WRAP,2>
        exp_table: fixed<18,7,RND_INF,SAT_ZERO>
        inv_table: fixed<18,8,RND,SAT,0>
        inv_inp: fixed<18,8,RND,SAT,0>
        accum: fixed<18,8,RND,SAT,0>
      ReuseFactor: 1
      TableSize: 512
      Implementation: stable
      Skip: false
      inv_table_t: ufixed<16,7>
