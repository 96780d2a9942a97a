Backend: Vitis
ClockPeriod: 10
HLSConfig:
  LayerName:
    add3:
      Precision:
        result: auto
      ReuseFactor: 1
      Trace: false
    dense1:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Trace: false
    dense1_elu:
      Precision: ap_fixed<17, 7>
      ReuseFactor: 1
      TableSize: 256
      Trace: true
      table_t: ap_fixed<15,6,AP_RND_MIN_INF,AP_SAT,0>
    dense2:
      Precision:
        accum: ap_fixed<12,4,RND_INF,WRAP,1>
        bias: auto
        result: auto
        weight: ac_fixed<9,3,true,AC_TRN,AC_WRAP>
      ReuseFactor: 1
      Trace: false
    dense2_leaky_relu:
      Precision:
        param: fixed<5,2,rnd,sat_zero,0>
        result: auto
        table: fixed<15,8,RND_ZERO,SAT_SYM>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
      table_t: ac_fixed<10, 3, 1>
    dense5:
      Precision:
        accum: auto
        bias: auto
        result: auto
        weight: auto
      ReuseFactor: 1
      Trace: false
    in0:
      Precision:
        result: auto
      Trace: false
    norm4:
      Precision:
        bias: auto
        result: fixed<9,4,RND_MIN_INF>
        scale: auto
      ReuseFactor: 1
      Trace: false
    softmax6:
      Implementation: argmax
      Precision:
        accum: fixed<18,8,RND,SAT,0>
        exp_table: fixed<18,8,RND,SAT,0>
        inv_inp: fixed<18,8,RND,SAT,0>
        inv_table: fixed<18,8,RND,SAT,0>
        result: ap_ufixed<14, 5, RND_ZERO, WRAP, 2>
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      Skip: false
      TableSize: 256
      Trace: false
      inv_table_t: ap_ufixed<15, 4>
  Model:
    BramFactor: 1000000000
    Precision:
      default: ap_fixed<13,4>
      maximum: ap_fixed<15, 8>
    ReuseFactor: 1
    Strategy: resource
    TraceOutput: false
IOType: io_stream
InputShapes:
  in0:
  - 6
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer9_out:
  - 6
Part: xcku115-flvb2104-2-i
ProjectName: myproject
