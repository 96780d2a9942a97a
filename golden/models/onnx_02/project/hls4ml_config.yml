Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    Add_0:
      Precision: &id004
        result: ap_fixed<13, 5>
      ReuseFactor: 5
      Trace: false
    Add_0_param0:
      Precision:
        result: auto
      Trace: false
    Add_1:
      Precision: &id005
        result: auto
      Trace: false
    Add_1_param0:
      Precision:
        result: auto
      Trace: false
    Add_2:
      Precision:
        result: auto
      Trace: false
    Add_3:
      Precision: &id006
        result: auto
      Trace: false
    Add_3_param0:
      Precision:
        result: ap_fixed<10,5>
      Trace: false
    Dense_MatMul_0:
      Precision: &id001
        result: auto
      Trace: false
    Dense_MatMul_1:
      Precision: &id002
        result: auto
      ReuseFactor: 4
      Strategy: Resource
      Trace: true
    Dense_MatMul_2:
      Precision: &id003
        result: auto
      Trace: false
    Elu_0:
      Precision:
        param: auto
        result: auto
      ReuseFactor: 3
      TableSize: 64
      Trace: false
    Flatten_0:
      Precision:
        result: auto
      Trace: false
    MatMul_0:
      Precision: *id001
      Trace: false
    MatMul_0_param0:
      Precision:
        result: auto
      Trace: false
    MatMul_1:
      Precision: *id002
      ReuseFactor: 4
      Strategy: Resource
      Trace: true
    MatMul_1_param0:
      Precision:
        result: auto
      Trace: false
    MatMul_2:
      Precision: *id003
      Trace: false
    MatMul_2_param0:
      Precision:
        result: auto
      Trace: false
    Selu_0:
      Precision:
        result: auto
        table: fixed<15,6,RND_CONV,SAT>
      Trace: false
      table_t: ap_fixed<11,3>
    bn_Add_0:
      Precision: *id004
      ReuseFactor: 5
      Trace: false
    bn_Add_1:
      Precision: *id005
      Trace: false
    bn_Add_3:
      Precision: *id006
      Trace: false
    global_in:
      Precision:
        result: fixed<14,4,RND_INF,SAT>
      Trace: true
  Model:
    BramFactor: 1000000000
    Precision:
      default: ac_fixed<15, 6>
      maximum: ap_fixed<20, 7, RND_ZERO, SAT, 0>
    ReuseFactor: 16
    Strategy: Resource
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  global_in:
  - 3
  - 2
OnnxModel: !!python/object:qonnx.core.modelwrapper.ModelWrapper
  _model_proto: !!python/object/apply:onnx.onnx_ml_pb2.ModelProto
    state:
      serialized: !!binary |
        CAgSB3B5dG9yY2g6mg4KPAoJZ2xvYmFsX2luEg5GbGF0dGVuXzBfb3V0MBoJRmxhdHRlbl8wIgdG
        bGF0dGVuKgsKBGF4aXMYAaABAgpCCg5GbGF0dGVuXzBfb3V0MAoPTWF0TXVsXzBfcGFyYW0wEg1N
        YXRNdWxfMF9vdXQwGghNYXRNdWxfMCIGTWF0TXVsCjUKDU1hdE11bF8wX291dDAKDEFkZF8wX3Bh
        cmFtMBIKQWRkXzBfb3V0MBoFQWRkXzAiA0FkZAo1CgpBZGRfMF9vdXQwEgpFbHVfMF9vdXQwGgVF
        bHVfMCIDRWx1Kg8KBWFscGhhFQAAgD+gAQEKPgoKRWx1XzBfb3V0MAoPTWF0TXVsXzFfcGFyYW0w
        Eg1NYXRNdWxfMV9vdXQwGghNYXRNdWxfMSIGTWF0TXVsCjUKDU1hdE11bF8xX291dDAKDEFkZF8x
        X3BhcmFtMBIKQWRkXzFfb3V0MBoFQWRkXzEiA0FkZAowCgpBZGRfMV9vdXQwCgpFbHVfMF9vdXQw
        EgpBZGRfMl9vdXQwGgVBZGRfMiIDQWRkCicKCkFkZF8yX291dDASC1NlbHVfMF9vdXQwGgZTZWx1
        XzAiBFNlbHUKPwoLU2VsdV8wX291dDAKD01hdE11bF8yX3BhcmFtMBINTWF0TXVsXzJfb3V0MBoI
        TWF0TXVsXzIiBk1hdE11bAo1Cg1NYXRNdWxfMl9vdXQwCgxBZGRfM19wYXJhbTASCmdsb2JhbF9v
        dXQaBUFkZF8zIgNBZGQSCm1haW5fZ3JhcGgqMAgHEAFCDEFkZF8wX3BhcmFtMEocwWplPrt6Hb8h
        4VQ+3JibPnwFRT/meA6/79Q1PiowCAcQAUIMQWRkXzFfcGFyYW0wShwncTc/SgY/v2uIfz41epS9
        EFiYvsKZB76kn4I+KiQIBBABQgxBZGRfM19wYXJhbTBKEOYCiD4u0jk/bZKEPovf6j4qwgEIBggH
        EAFCD01hdE11bF8wX3BhcmFtMEqoAYMBzz5bup8+JXLBvWtKCT/LWp2+fGXbPrf15j4bIIU9CHwv
        v+wY97z51R0/cSseP5/Nqb77JdY+Cdq6vqnir77jz52/XnS9PjgkHT6sapm/g5l7v8v0Kj4K6gk+
        UKLevlw7PT82hZk/hJroPvRbkbvSdzS+gIGMPXzzvb0/VMi+gmmMP3J4KL6QqE+/CFL9vp5eWz65
        oI8/ykM4vheyAr3B42I+IT/kPireAQgHCAcQAUIPTWF0TXVsXzFfcGFyYW0wSsQBPo5cPyfJ5D4R
        9Rq+Su9SvaPaGD8PKzY+Pwa5vjMBLj4Nzc6+ryMCvyhzLT9i4nm+fbAGvfz5gD4mpMs9NdThPdo7
        T75/cy+9LOarvlEE6z7tOWg+/N5TP8mUWb5UZfW+TOn+vpPzjT0Vp1W9unhcv9MckL9hH6w++XUs
        v8JSsT7Hqi6+bcmtvg4vcj6tz+I+pWimPOMiQj8tVOs9s0msPveVET8tv7I+WAqyviwRrD0rPUk+
        Zy0aPEaLrj48clm/jQ6jviqJAQgHCAQQAUIPTWF0TXVsXzJfcGFyYW0wSnBdLge+o8WcPWewAT8F
        5ZS9Um0yv6+egr2y7Mw/030PvgCHKz95gzc+7yeUP0Ka+D3PVwQ/KkXePlTBgL491IO+V4npvSvk
        RD4mpk+9T/luvl7xAb4Pzmq+cz8TP0KEub4PrFE+jabVvftjbL7TbLg9Wh8KCWdsb2JhbF9pbhIS
        ChAIARIMCgIIAQoCCAMKAggCYhwKCmdsb2JhbF9vdXQSDgoMCAESCAoCCAEKAggEahoKDEFkZF8w
        X3BhcmFtMBIKCggIARIECgIIB2oaCgxBZGRfMV9wYXJhbTASCgoICAESBAoCCAdqGgoMQWRkXzNf
        cGFyYW0wEgoKCAgBEgQKAggEaiAKDkZsYXR0ZW5fMF9vdXQwEg4KDAgBEggKAggBCgIIBmocCgpB
        ZGRfMF9vdXQwEg4KDAgBEggKAggBCgIIB2ocCgpFbHVfMF9vdXQwEg4KDAgBEggKAggBCgIIB2oc
        CgpBZGRfMV9vdXQwEg4KDAgBEggKAggBCgIIB2ocCgpBZGRfMl9vdXQwEg4KDAgBEggKAggBCgII
        B2odCgtTZWx1XzBfb3V0MBIOCgwIARIICgIIAQoCCAdqHwoNTWF0TXVsXzBfb3V0MBIOCgwIARII
        CgIIAQoCCAdqHwoNTWF0TXVsXzFfb3V0MBIOCgwIARIICgIIAQoCCAdqHwoNTWF0TXVsXzJfb3V0
        MBIOCgwIARIICgIIAQoCCARqIQoPTWF0TXVsXzBfcGFyYW0wEg4KDAgBEggKAggGCgIIB2ohCg9N
        YXRNdWxfMV9wYXJhbTASDgoMCAESCAoCCAcKAggHaiEKD01hdE11bF8yX3BhcmFtMBIOCgwIARII
        CgIIBwoCCARCBAoAEA8=
  fix_float64: false
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer23_out:
  - 4
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
