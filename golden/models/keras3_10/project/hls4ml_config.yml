Backend: Vitis
ClockPeriod: 5
HLSConfig:
  LayerName:
    relu3:
      Precision:
        result: ac_fixed<16,6,false,AC_TRN_ZERO,AC_SAT_ZERO>
        table: fixed<17, 5>
      table_t: ap_fixed<17,8,AP_TRN,AP_SAT_ZERO>
  LayerType:
    Concatenate:
      Precision:
        default: ac_fixed<15,5,true,trn,wrap>
        result: auto
      ReuseFactor: 4
    Dense:
      Precision:
        result: auto
      Strategy: Latency
  Model:
    Precision:
      accum: ap_fixed<13, 7, AP_RND_MIN_INF, AP_WRAP, 2>
      default: ap_fixed<16,6>
      result: ap_fixed<9,4,AP_RND_INF,AP_SAT_SYM>
      weight: ap_fixed<9,3,RND_ZERO,SAT>
    ReuseFactor: 8
IOType: io_parallel
InputShapes:
  in0:
  - 2
  - 2
  - 2
KerasModel: !keras_model 'project/keras_model.keras'
OutputDir: project
OutputShapes:
  layer8_out:
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: tagger
