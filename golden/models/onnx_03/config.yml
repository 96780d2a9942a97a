OutputDir: project
ProjectName: myproject
Part: xcku115-flvb2104-2-i
Backend: Vitis
ClockPeriod: 4
IOType: io_parallel
HLSConfig:
  Model:
    Precision:
      default: fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
    BramFactor: 1000000000
    TraceOutput: false
  LayerName:
    global_in:
      Trace: true
      Precision:
        result: ap_fixed<9, 3>
    MatMul_0_param0:
      Trace: false
      Precision:
        result: auto
    Add_0_param0:
      Trace: false
      Precision:
        result: auto
    MatMul_1_param0:
      Trace: false
      Precision:
        result: auto
    Add_1_param0:
      Trace: false
      Precision:
        result: auto
    MatMul_2_param0:
      Trace: false
      Precision:
        result: auto
    Add_2_param0:
      Trace: false
      Precision:
        result: auto
    BatchNormalization_0_param0:
      Trace: false
      Precision:
        result: auto
    BatchNormalization_0_param1:
      Trace: false
      Precision:
        result: auto
    BatchNormalization_0_param2:
      Trace: false
      Precision: auto
    BatchNormalization_0_param3:
      Trace: false
      Precision:
        result: auto
    MatMul_0:
      Trace: false
      Precision:
        result: fixed<13, 3, RND_CONV, SAT_SYM>
        accum: auto
      ReuseFactor: 1
    Add_0:
      Trace: false
      Precision:
        result: auto
      ReuseFactor: 1
    Softplus_0:
      Trace: true
      Precision: ap_fixed<15, 4, AP_RND_MIN_INF, AP_WRAP, 2>
      ReuseFactor: 1
      TableSize: 1024
    MatMul_1:
      Trace: false
      Precision:
        result: auto
        accum: ac_fixed<16, 5, true, AC_RND_INF, AC_SAT_ZERO>
      ReuseFactor: 1
    Add_1:
      Trace: true
      Precision:
        result: auto
      ReuseFactor: 1
    Softsign_0:
      Trace: false
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
    Concat_0:
      Trace: false
      Precision:
        result: auto
      ReuseFactor: 1
    MatMul_2:
      Trace: false
      Precision:
        result: auto
        accum: ap_fixed<17,4,AP_RND_CONV,AP_SAT>
      ReuseFactor: 1
      Strategy: Latency
    Add_2:
      Trace: false
      Precision:
        result: auto
      ReuseFactor: 1
    BatchNormalization_0:
      Trace: false
      Precision:
        result: auto
      ReuseFactor: 1
