Backend: Vivado
ClockPeriod: 3.125
HLSConfig:
  LayerName:
    dense2:
      Precision:
        bias: auto
        weight: ap_fixed<5, 2, RND_MIN_INF, SAT_ZERO, 0>
      ReuseFactor: 5
      Strategy: Latency
    dense6_softmax:
      Precision:
        inv_table: ap_fixed<12,3,AP_RND_MIN_INF,AP_SAT_SYM>
        result: auto
        table: fixed<17, 5, RND_CONV, WRAP, 1>
      Strategy: Stable
      exp_table_t: ap_fixed<19, 8, AP_RND_ZERO, AP_SAT, 0>
      implementation: latency
      inv_inp_t: ufixed<13,7,RND_INF,SAT>
      inv_table_t: ufixed<14, 7, trn, wrap, 0>
      table_size: 2048
    norm3:
      Precision: ap_fixed<13, 4, AP_RND_INF, AP_SAT>
      ReuseFactor: 16
    tanh4:
      Precision:
        table: ac_fixed<17,5>
      table_t: ap_fixed<17,6,RND,WRAP,1>
  LayerType:
    Activation:
      Precision:
        result: fixed<13, 6, AP_RND_MIN_INF, AP_SAT_SYM>
        table: ap_fixed<18,7,AP_TRN_ZERO,AP_SAT,0>
      table_size: 64
      table_t: ap_fixed<14, 3>
    BatchNormalization:
      Precision:
        bias: auto
        scale: auto
      ReuseFactor: 7
    Dense:
      Precision:
        accum: ap_fixed<14, 7>
        bias: auto
        weight: ap_fixed<6,3>
      ReuseFactor: 16
      Strategy: Resource
      Trace: true
    InputLayer:
      Precision:
        result: auto
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 23
IOType: io_parallel
InputShapes:
  in0:
  - 6
KerasH5: weights.h5
KerasJson: model.json
OutputDir: project
OutputShapes:
  layer9_out:
  - 5
ProjectName: myproject
XilinxPart: xcku115-flvb2104-2-i
