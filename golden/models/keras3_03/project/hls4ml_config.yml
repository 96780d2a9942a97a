Backend: Vivado
ClockPeriod: 4
HLSConfig:
  LayerName:
    dense3:
      Precision:
        accum: ap_fixed<14,4,TRN,WRAP,0>
      Strategy: Latency
    dense3_selu:
      table_size: 256
    dense5:
      Precision: ap_fixed<17,6>
      ReuseFactor: 11
      Strategy: Resource
    dense7:
      Precision:
        bias: fixed<6,2,AP_RND_ZERO,AP_SAT_SYM>
        result: ap_fixed<13, 6, AP_TRN, AP_WRAP, 0>
        weight: auto
      ReuseFactor: 8
      Strategy: Resource
    prelu6:
      Precision:
        param: ap_fixed<9, 1>
        result: ufixed<16,6>
        table: ap_fixed<15,7,AP_TRN,AP_WRAP,2>
      table_t: ap_fixed<12, 4, rnd_min_inf, wrap, 1>
    softmax8:
      Precision:
        result: fixed<9,5,RND_INF,SAT_SYM>
      ReuseFactor: 2
      Strategy: Stable
      exp_table_t: fixed<15,8,RND_MIN_INF>
      implementation: legacy
      inv_inp_t: ap_ufixed<17,6>
      inv_table_t: ac_fixed<16, 7, 0>
      table_size: 128
  LayerType:
    Dense:
      Precision:
        bias: ap_fixed<10, 2>
        result: ac_fixed<13,4,1,RND_MIN_INF,SAT_ZERO>
        weight: ap_fixed<7,3>
      ReuseFactor: 7
    Merge:
      Precision:
        result: ap_fixed<11, 3, AP_TRN, AP_SAT, 0>
    Softmax:
      Precision:
        exp_table: ap_fixed<15,8,AP_TRN_ZERO,AP_SAT_SYM,0>
        inv_table: fixed<14, 3, rnd_inf, sat_zero>
        result: fixed<9,3,RND_ZERO,SAT_ZERO,0>
      ReuseFactor: 5
      table_size: 64
  Model:
    Precision:
      default: ac_fixed<13, 4, 1, AP_TRN_ZERO, AP_SAT_SYM>
      result: ap_fixed<13, 4, AP_RND_ZERO, AP_SAT_ZERO>
    ReuseFactor: 50
IOType: io_parallel
InputShapes:
  in0:
  - 6
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer10_out:
  - 7
ProjectName: myproject
XilinxPart: xcku115-flvb2104-2-i
