Backend: Vitis
ClockPeriod: 4
HLSConfig:
  LayerName:
    Add_0:
      Precision: &id004
        result: auto
      ReuseFactor: 1
      Trace: false
    Add_0_param0:
      Precision:
        result: auto
      Trace: false
    Add_1:
      Precision: &id005
        result: auto
      ReuseFactor: 1
      Trace: true
    Add_1_param0:
      Precision:
        result: auto
      Trace: false
    Add_2:
      Precision: &id006
        result: auto
      ReuseFactor: 1
      Trace: false
    Add_2_param0:
      Precision:
        result: auto
      Trace: false
    BatchNormalization_0:
      Precision:
        result: auto
      ReuseFactor: 1
      Trace: false
    BatchNormalization_0_param0:
      Precision:
        result: auto
      Trace: false
    BatchNormalization_0_param1:
      Precision:
        result: auto
      Trace: false
    BatchNormalization_0_param2:
      Precision: auto
      Trace: false
    BatchNormalization_0_param3:
      Precision:
        result: auto
      Trace: false
    Concat_0:
      Precision:
        result: auto
      ReuseFactor: 1
      Trace: false
    Dense_MatMul_0:
      Precision: &id001
        accum: auto
        result: fixed<13, 3, RND_CONV, SAT_SYM>
      ReuseFactor: 1
      Trace: false
    Dense_MatMul_1:
      Precision: &id002
        accum: ac_fixed<16, 5, true, AC_RND_INF, AC_SAT_ZERO>
        result: auto
      ReuseFactor: 1
      Trace: false
    Dense_MatMul_2:
      Precision: &id003
        accum: ap_fixed<17,4,AP_RND_CONV,AP_SAT>
        result: auto
      ReuseFactor: 1
      Strategy: Latency
      Trace: false
    MatMul_0:
      Precision: *id001
      ReuseFactor: 1
      Trace: false
    MatMul_0_param0:
      Precision:
        result: auto
      Trace: false
    MatMul_1:
      Precision: *id002
      ReuseFactor: 1
      Trace: false
    MatMul_1_param0:
      Precision:
        result: auto
      Trace: false
    MatMul_2:
      Precision: *id003
      ReuseFactor: 1
      Strategy: Latency
      Trace: false
    MatMul_2_param0:
      Precision:
        result: auto
      Trace: false
    Softplus_0:
      Precision: ap_fixed<15, 4, AP_RND_MIN_INF, AP_WRAP, 2>
      ReuseFactor: 1
      TableSize: 1024
      Trace: true
    Softsign_0:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 1
      TableSize: 1024
      Trace: false
    bn_Add_0:
      Precision: *id004
      ReuseFactor: 1
      Trace: false
    bn_Add_1:
      Precision: *id005
      ReuseFactor: 1
      Trace: true
    bn_Add_2:
      Precision: *id006
      ReuseFactor: 1
      Trace: false
    global_in:
      Precision:
        result: ap_fixed<9, 3>
      Trace: true
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<16,6>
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
        CAgSB3RmMm9ubng68xEKPQoJZ2xvYmFsX2luCg9NYXRNdWxfMF9wYXJhbTASDU1hdE11bF8wX291
        dDAaCE1hdE11bF8wIgZNYXRNdWwKNQoNTWF0TXVsXzBfb3V0MAoMQWRkXzBfcGFyYW0wEgpBZGRf
        MF9vdXQwGgVBZGRfMCIDQWRkCjMKCkFkZF8wX291dDASD1NvZnRwbHVzXzBfb3V0MBoKU29mdHBs
        dXNfMCIIU29mdHBsdXMKQwoPU29mdHBsdXNfMF9vdXQwCg9NYXRNdWxfMV9wYXJhbTASDU1hdE11
        bF8xX291dDAaCE1hdE11bF8xIgZNYXRNdWwKNQoNTWF0TXVsXzFfb3V0MAoMQWRkXzFfcGFyYW0w
        EgpBZGRfMV9vdXQwGgVBZGRfMSIDQWRkCjMKCkFkZF8xX291dDASD1NvZnRzaWduXzBfb3V0MBoK
        U29mdHNpZ25fMCIIU29mdHNpZ24KUAoPU29mdHNpZ25fMF9vdXQwCg9Tb2Z0cGx1c18wX291dDAS
        DUNvbmNhdF8wX291dDAaCENvbmNhdF8wIgZDb25jYXQqCwoEYXhpcxgBoAECCkEKDUNvbmNhdF8w
        X291dDAKD01hdE11bF8yX3BhcmFtMBINTWF0TXVsXzJfb3V0MBoITWF0TXVsXzIiBk1hdE11bAo1
        Cg1NYXRNdWxfMl9vdXQwCgxBZGRfMl9wYXJhbTASCkFkZF8yX291dDAaBUFkZF8yIgNBZGQK3QEK
        CkFkZF8yX291dDAKG0JhdGNoTm9ybWFsaXphdGlvbl8wX3BhcmFtMAobQmF0Y2hOb3JtYWxpemF0
        aW9uXzBfcGFyYW0xChtCYXRjaE5vcm1hbGl6YXRpb25fMF9wYXJhbTIKG0JhdGNoTm9ybWFsaXph
        dGlvbl8wX3BhcmFtMxIKZ2xvYmFsX291dBoUQmF0Y2hOb3JtYWxpemF0aW9uXzAiEkJhdGNoTm9y
        bWFsaXphdGlvbioRCgdlcHNpbG9uFc3MTD2gAQEqEgoIbW9tZW50dW0VZmZmP6ABARIHdGYyb25u
        eCqRAQgFCAYQAUIPTWF0TXVsXzBfcGFyYW0wSnhhQ7I98vUkv1A+gL50z+U+bziMP01RjzziTx0/
        ArpmvgaGgT6dqd+9Nrohv7dO9j3Kvk4/IegPPm7eRz8QyHC95U2PvPf9MT/BprU+1CM7v0Hzh76f
        YTi/F8aKPlZBIb5NxSo+2Bc+v77R/T6fBDM+rNyAvlJTWT4qLAgGEAFCDEFkZF8wX3BhcmFtMEoY
        da+bPmijpr08TR2+gSmGPiPrWr4s4Zo+KnkIBggEEAFCD01hdE11bF8xX3BhcmFtMEpgMVcnPkAe
        9z265w+/WrZKvSvsnb6xOL695oAXv/jkVz9JXIm8HQ4GP4YClr5+BpU+1X85PzTgnr9F6BI+X2rX
        vjSr4b16nyQ9tO5DP6gsPT5cry4+AcW1PtiAST5GfWm+KiQIBBABQgxBZGRfMV9wYXJhbTBKEBeC
        sz5lxFM6weKlPq5k8z0qugEICggEEAFCD01hdE11bF8yX3BhcmFtMEqgAfXyCD6MILC+/1AWP3+F
        T77rKmO8qlEvvoegAD+Et1u+e1kQv4XxuDwCKD08SjcxvrHflr0Pm6k+H+gwPl8POb/p7qc+2hqX
        vmW4AT5gw5q97spVv3IQ3T1R1Ro+JwFEv1Bt6b449GK+tRqyvOB+Ur5y2JW8OQsAv3NyZL7BbMY+
        wzmePMt2xT5HFnC+2xR5PtAhhD21/lY+Jd8gvbFeDr4qJAgEEAFCDEFkZF8yX3BhcmFtMEoQkePQ
        POfQZD7zqxo+4cdwviozCAQQAUIbQmF0Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0wShA+E6K/IC2r
        Pxh7Gb8JJKY/KjMIBBABQhtCYXRjaE5vcm1hbGl6YXRpb25fMF9wYXJhbTFKEGCbAr7iv5e+xmaP
        Pq3HFr4qMwgEEAFCG0JhdGNoTm9ybWFsaXphdGlvbl8wX3BhcmFtMkoQufc9PzD6rL2CD8c9CwTr
        PSozCAQQAUIbQmF0Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0zShDC1vo/FB37P1QP+j8Rv/U/WhsK
        CWdsb2JhbF9pbhIOCgwIARIICgIIAQoCCAViHAoKZ2xvYmFsX291dBIOCgwIARIICgIIAQoCCARq
        HwoNTWF0TXVsXzBfb3V0MBIOCgwIARIICgIIAQoCCAZqHAoKQWRkXzBfb3V0MBIOCgwIARIICgII
        AQoCCAZqIQoPU29mdHBsdXNfMF9vdXQwEg4KDAgBEggKAggBCgIIBmofCg1NYXRNdWxfMV9vdXQw
        Eg4KDAgBEggKAggBCgIIBGocCgpBZGRfMV9vdXQwEg4KDAgBEggKAggBCgIIBGohCg9Tb2Z0c2ln
        bl8wX291dDASDgoMCAESCAoCCAEKAggEah8KDUNvbmNhdF8wX291dDASDgoMCAESCAoCCAEKAggK
        ah8KDU1hdE11bF8yX291dDASDgoMCAESCAoCCAEKAggEahwKCkFkZF8yX291dDASDgoMCAESCAoC
        CAEKAggEaiEKD01hdE11bF8wX3BhcmFtMBIOCgwIARIICgIIBQoCCAZqGgoMQWRkXzBfcGFyYW0w
        EgoKCAgBEgQKAggGaiEKD01hdE11bF8xX3BhcmFtMBIOCgwIARIICgIIBgoCCARqGgoMQWRkXzFf
        cGFyYW0wEgoKCAgBEgQKAggEaiEKD01hdE11bF8yX3BhcmFtMBIOCgwIARIICgIICgoCCARqGgoM
        QWRkXzJfcGFyYW0wEgoKCAgBEgQKAggEaikKG0JhdGNoTm9ybWFsaXphdGlvbl8wX3BhcmFtMBIK
        CggIARIECgIIBGopChtCYXRjaE5vcm1hbGl6YXRpb25fMF9wYXJhbTESCgoICAESBAoCCARqKQob
        QmF0Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0yEgoKCAgBEgQKAggEaikKG0JhdGNoTm9ybWFsaXph
        dGlvbl8wX3BhcmFtMxIKCggIARIECgIIBEIECgAQEQ==
  fix_float64: false
OutputDir: project
OutputShapes:
  layer28_out:
  - 4
Part: xcku115-flvb2104-2-i
ProjectName: myproject
