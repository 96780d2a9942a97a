Backend: Vivado
ClockPeriod: 10
HLSConfig:
  LayerName:
    Add_2_param0:
      Precision: ac_fixed<16,6>
    BatchNormalization_0_param0:
      Precision:
        result: fixed<12,6>
      Trace: true
    Dense_MatMul_0:
      Precision: &id001
        accum: auto
        result: auto
      ReuseFactor: 1
      Trace: false
    Dense_MatMul_1:
      Precision: *id001
      ReuseFactor: 1
      Trace: false
    Dense_MatMul_2:
      Precision: *id001
      ReuseFactor: 1
      Trace: false
    bn_Add_0:
      Precision: ap_fixed<17, 6>
      ReuseFactor: 3
      Trace: false
    bn_Add_1:
      Precision: ap_fixed<17, 6>
      ReuseFactor: 3
      Trace: false
    bn_Add_2:
      Precision: ap_fixed<17, 6>
      ReuseFactor: 3
      Trace: false
  LayerType:
    Activation:
      Precision:
        result: auto
        table: ac_fixed<15,6,1>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    BatchNormOnnx:
      Precision:
        result: auto
      ReuseFactor: 1
      Trace: false
    Constant:
      Precision: ap_fixed<14, 5, AP_RND, AP_SAT_ZERO>
      Trace: true
    InputLayer:
      Precision:
        result: auto
      Trace: false
    LeakyReLU:
      Precision:
        param: auto
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    MatMul:
      Precision: *id001
      ReuseFactor: 1
      Trace: false
    Merge:
      Precision: ap_fixed<17, 6>
      ReuseFactor: 3
      Trace: false
  Model:
    BramFactor: 1000000000
    PipelineStyle: dataflow
    Precision:
      default: fixed<15, 5, RND_MIN_INF, SAT, 0>
      maximum: ap_fixed<19, 8, AP_RND_CONV, AP_SAT>
    ReuseFactor: 1
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputShapes:
  global_in:
  - 5
OnnxModel: !!python/object:qonnx.core.modelwrapper.ModelWrapper
  _model_proto: !!python/object/apply:onnx.onnx_ml_pb2.ModelProto
    state:
      serialized: !!binary |
        CAgSB3B5dG9yY2g64xMKPQoJZ2xvYmFsX2luCg9NYXRNdWxfMF9wYXJhbTASDU1hdE11bF8wX291
        dDAaCE1hdE11bF8wIgZNYXRNdWwKNQoNTWF0TXVsXzBfb3V0MAoMQWRkXzBfcGFyYW0wEgpBZGRf
        MF9vdXQwGgVBZGRfMCIDQWRkCuwBCgpBZGRfMF9vdXQwChtCYXRjaE5vcm1hbGl6YXRpb25fMF9w
        YXJhbTAKG0JhdGNoTm9ybWFsaXphdGlvbl8wX3BhcmFtMQobQmF0Y2hOb3JtYWxpemF0aW9uXzBf
        cGFyYW0yChtCYXRjaE5vcm1hbGl6YXRpb25fMF9wYXJhbTMSGUJhdGNoTm9ybWFsaXphdGlvbl8w
        X291dDAaFEJhdGNoTm9ybWFsaXphdGlvbl8wIhJCYXRjaE5vcm1hbGl6YXRpb24qEQoHZXBzaWxv
        bhVvEoM6oAEBKhIKCG1vbWVudHVtFWZmZj+gAQEKVgoZQmF0Y2hOb3JtYWxpemF0aW9uXzBfb3V0
        MBIQTGVha3lSZWx1XzBfb3V0MBoLTGVha3lSZWx1XzAiCUxlYWt5UmVsdSoPCgVhbHBoYRUK1yM8
        oAEBCkQKEExlYWt5UmVsdV8wX291dDAKD01hdE11bF8xX3BhcmFtMBINTWF0TXVsXzFfb3V0MBoI
        TWF0TXVsXzEiBk1hdE11bAo1Cg1NYXRNdWxfMV9vdXQwCgxBZGRfMV9wYXJhbTASCkFkZF8xX291
        dDAaBUFkZF8xIgNBZGQKJwoKQWRkXzFfb3V0MBILVGFuaF8wX291dDAaBlRhbmhfMCIEVGFuaAo/
        CgtUYW5oXzBfb3V0MAoPTWF0TXVsXzJfcGFyYW0wEg1NYXRNdWxfMl9vdXQwGghNYXRNdWxfMiIG
        TWF0TXVsCjUKDU1hdE11bF8yX291dDAKDEFkZF8yX3BhcmFtMBIKZ2xvYmFsX291dBoFQWRkXzIi
        A0FkZBIKbWFpbl9ncmFwaCo0CAgQAUIMQWRkXzBfcGFyYW0wSiDNMbk95unOPa/0+rzPU9+827sb
        vtPL7T1/vD++pewvvipDCAgQAUIbQmF0Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0wSiDNGJ0/dn6o
        P2LTOj/zFpY/t9mvP/sFPz+vMD0/1G6JPypDCAgQAUIbQmF0Y2hOb3JtYWxpemF0aW9uXzBfcGFy
        YW0xSiBtiPY9YKYlPqIlyb5ltIc+6vxKPmYnvL5Dj4W9aewEPipDCAgQAUIbQmF0Y2hOb3JtYWxp
        emF0aW9uXzBfcGFyYW0ySiBhDIo89TEOPkQSRr5uEnM+uoRkPW7psz5Evpm+uofivipDCAgQAUIb
        QmF0Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0zSiBv95g/mB/yP28OoD8FV4A/rp3XP2wSvz9owyM/
        BxmoPyowCAcQAUIMQWRkXzFfcGFyYW0wShz4hTq+qzkyvjOJbb2sGw4/sIwGvnezsb7JP8A+KjAI
        BxABQgxBZGRfMl9wYXJhbTBKHMRNqD0JaRu+qoA+PXuGYL2AXC8/SpWYPldpW7wqugEIBQgIEAFC
        D01hdE11bF8wX3BhcmFtMEqgATCESb6vUmY/ZjmRPc5of76qd5c+Qnk4v5+KGb+pR3a9DXWOv3kL
        Sj/HqwQ/a98tP70Y7T6u7kO/9NwbP3dzCj4601g/J9wevgA4oD6vWBG9Qhv+vtqupz7I+u+9NPo7
        v27JNz6Ge6Q+IEtkOzsIuz+Vr6a+ARctPu6Sj77LvKy+unKXPvpJWz9NNp0+sKRNvkf+Oj5m0tO+
        wGo5vMx1A78q+gEICAgHEAFCD01hdE11bF8xX3BhcmFtMErgAYXGOL9McOi+eJAkvo+VgrtwD+O+
        oVBkPljLxj21aME97Q7GPgjvCT9TtPO9nekivqhMsj4l6Py98lSJvbggI75Ls+6+uWgyv/sKKr6D
        gMU+sNyxvjeMbL/RR0m/v7gwvpat+r495MA+u761PfV1j743sFQ/y95dPeUd3D6XGba994fuvvLT
        nb14bXQ9KzW6PfuRGT9ITZM8gpIovrIPbb/RLEY9IC1ZP8vnAT5h4ge/plWvPlwnLr8h1ai+utw5
        PI3Stz4Xhem9u1GhPhLPnT4p3S28v40cP5gQuL7/yLy+Kt4BCAcIBxABQg9NYXRNdWxfMl9wYXJh
        bTBKxAGLKlo+COoBP8573Lw0Z5W+2JidPs/RxL3btls+15AhP2RUxT4kp9M9wF5tPoGEcr3jMhw+
        z0F0P4gyNL5oQje9DcYVP+axFL+YNA0/hCMkP6UEBz7EJyu/kV9Bv9bwWD6JnbG+moT0vp5epz/V
        s0S+NLt5vEFN774g3ak96jKEvXnRXb5mzce+zuwcPtvtrT5wwoK+YRvbPmZVvT6VQvK+HxPcPjVT
        aL1qju++uxjOvhWmlj78Nsq+Q7bDPYaCzb3vt5a+WhsKCWdsb2JhbF9pbhIOCgwIARIICgIIAQoC
        CAViHAoKZ2xvYmFsX291dBIOCgwIARIICgIIAQoCCAdqGgoMQWRkXzBfcGFyYW0wEgoKCAgBEgQK
        AggIaikKG0JhdGNoTm9ybWFsaXphdGlvbl8wX3BhcmFtMBIKCggIARIECgIICGopChtCYXRjaE5v
        cm1hbGl6YXRpb25fMF9wYXJhbTESCgoICAESBAoCCAhqKQobQmF0Y2hOb3JtYWxpemF0aW9uXzBf
        cGFyYW0yEgoKCAgBEgQKAggIaikKG0JhdGNoTm9ybWFsaXphdGlvbl8wX3BhcmFtMxIKCggIARIE
        CgIICGoaCgxBZGRfMV9wYXJhbTASCgoICAESBAoCCAdqGgoMQWRkXzJfcGFyYW0wEgoKCAgBEgQK
        AggHahwKCkFkZF8wX291dDASDgoMCAESCAoCCAEKAggIaisKGUJhdGNoTm9ybWFsaXphdGlvbl8w
        X291dDASDgoMCAESCAoCCAEKAggIaiIKEExlYWt5UmVsdV8wX291dDASDgoMCAESCAoCCAEKAggI
        ahwKCkFkZF8xX291dDASDgoMCAESCAoCCAEKAggHah0KC1RhbmhfMF9vdXQwEg4KDAgBEggKAggB
        CgIIB2ofCg1NYXRNdWxfMF9vdXQwEg4KDAgBEggKAggBCgIICGofCg1NYXRNdWxfMV9vdXQwEg4K
        DAgBEggKAggBCgIIB2ofCg1NYXRNdWxfMl9vdXQwEg4KDAgBEggKAggBCgIIB2ohCg9NYXRNdWxf
        MF9wYXJhbTASDgoMCAESCAoCCAUKAggIaiEKD01hdE11bF8xX3BhcmFtMBIOCgwIARIICgIICAoC
        CAdqIQoPTWF0TXVsXzJfcGFyYW0wEg4KDAgBEggKAggHCgIIB0IECgAQDw==
  fix_float64: false
OutputDir: project
OutputShapes:
  layer27_out:
  - 7
Part: xcku115-flvb2104-2-i
ProjectName: myproject
