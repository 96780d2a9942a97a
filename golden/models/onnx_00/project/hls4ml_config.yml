Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    Add_0:
      Precision: &id004
        result: auto
      ReuseFactor: 4
      Trace: false
    Add_0_param0:
      Precision:
        result: auto
      Trace: false
    Add_1:
      Precision: &id005
        result: auto
      ReuseFactor: 4
      Trace: false
    Add_1_param0:
      Precision:
        result: auto
      Trace: false
    Add_2:
      Precision: &id006
        result: auto
      ReuseFactor: 4
      Trace: false
    Add_2_param0:
      Precision:
        result: auto
      Trace: false
    BatchNormalization_0:
      Precision:
        result: auto
      ReuseFactor: 4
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
      Precision:
        result: auto
      Trace: false
    BatchNormalization_0_param3:
      Precision:
        result: auto
      Trace: false
    Dense_MatMul_0:
      Precision: &id001
        accum: auto
        result: auto
      ReuseFactor: 4
      Trace: false
    Dense_MatMul_1:
      Precision: &id002
        accum: auto
        result: auto
      ReuseFactor: 4
      Trace: false
    Dense_MatMul_2:
      Precision: &id003
        accum: auto
        result: auto
      ReuseFactor: 4
      Trace: false
    MatMul_0:
      Precision: *id001
      ReuseFactor: 4
      Trace: false
    MatMul_0_param0:
      Precision:
        result: auto
      Trace: false
    MatMul_1:
      Precision: *id002
      ReuseFactor: 4
      Trace: false
    MatMul_1_param0:
      Precision:
        result: auto
      Trace: false
    MatMul_2:
      Precision: *id003
      ReuseFactor: 4
      Trace: false
    MatMul_2_param0:
      Precision:
        result: auto
      Trace: false
    Relu_0:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 4
      TableSize: 1024
      Trace: false
    Relu_1:
      Precision:
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 4
      TableSize: 1024
      Trace: false
    Softmax_0:
      Implementation: stable
      Precision:
        accum: fixed<18,8,RND,SAT,0>
        exp_table: fixed<18,8,RND,SAT,0>
        inv_inp: fixed<18,8,RND,SAT,0>
        inv_table: fixed<18,8,RND,SAT,0>
        result: auto
        table: fixed<18,8,TRN,WRAP,0>
      ReuseFactor: 4
      Skip: false
      TableSize: 1024
      Trace: false
    bn_Add_0:
      Precision: *id004
      ReuseFactor: 4
      Trace: false
    bn_Add_1:
      Precision: *id005
      ReuseFactor: 4
      Trace: false
    bn_Add_2:
      Precision: *id006
      ReuseFactor: 4
      Trace: false
    global_in:
      Precision:
        result: auto
      Trace: false
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<15, 5>
      maximum: fixed<21, 7, RND_ZERO, SAT>
    ReuseFactor: 4
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  global_in:
  - 7
OnnxModel: !!python/object:qonnx.core.modelwrapper.ModelWrapper
  _model_proto: !!python/object/apply:onnx.onnx_ml_pb2.ModelProto
    state:
      serialized: !!binary |
        CAgSB3B5dG9yY2g6qxQKPQoJZ2xvYmFsX2luCg9NYXRNdWxfMF9wYXJhbTASDU1hdE11bF8wX291
        dDAaCE1hdE11bF8wIgZNYXRNdWwKNQoNTWF0TXVsXzBfb3V0MAoMQWRkXzBfcGFyYW0wEgpBZGRf
        MF9vdXQwGgVBZGRfMCIDQWRkCicKCkFkZF8wX291dDASC1JlbHVfMF9vdXQwGgZSZWx1XzAiBFJl
        bHUKPwoLUmVsdV8wX291dDAKD01hdE11bF8xX3BhcmFtMBINTWF0TXVsXzFfb3V0MBoITWF0TXVs
        XzEiBk1hdE11bAo1Cg1NYXRNdWxfMV9vdXQwCgxBZGRfMV9wYXJhbTASCkFkZF8xX291dDAaBUFk
        ZF8xIgNBZGQK7AEKCkFkZF8xX291dDAKG0JhdGNoTm9ybWFsaXphdGlvbl8wX3BhcmFtMAobQmF0
        Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0xChtCYXRjaE5vcm1hbGl6YXRpb25fMF9wYXJhbTIKG0Jh
        dGNoTm9ybWFsaXphdGlvbl8wX3BhcmFtMxIZQmF0Y2hOb3JtYWxpemF0aW9uXzBfb3V0MBoUQmF0
        Y2hOb3JtYWxpemF0aW9uXzAiEkJhdGNoTm9ybWFsaXphdGlvbioRCgdlcHNpbG9uFW8SgzqgAQEq
        EgoIbW9tZW50dW0VZmZmP6ABAQo2ChlCYXRjaE5vcm1hbGl6YXRpb25fMF9vdXQwEgtSZWx1XzFf
        b3V0MBoGUmVsdV8xIgRSZWx1Cj8KC1JlbHVfMV9vdXQwCg9NYXRNdWxfMl9wYXJhbTASDU1hdE11
        bF8yX291dDAaCE1hdE11bF8yIgZNYXRNdWwKNQoNTWF0TXVsXzJfb3V0MAoMQWRkXzJfcGFyYW0w
        EgpBZGRfMl9vdXQwGgVBZGRfMiIDQWRkCkIKCkFkZF8yX291dDASCmdsb2JhbF9vdXQaCVNvZnRt
        YXhfMCIHU29mdG1heCoUCgRheGlzGP///////////wGgAQISCm1haW5fZ3JhcGgqNAgIEAFCDEFk
        ZF8wX3BhcmFtMEogDymkPVYQ176iU9M+WPgaPnHTdb5JtAY/tbgpvrW9iL0qMAgHEAFCDEFkZF8x
        X3BhcmFtMEocaoqQvkhBXz8yGGi+V9fwvGk1RD57Ska+osbfPSo/CAcQAUIbQmF0Y2hOb3JtYWxp
        emF0aW9uXzBfcGFyYW0wShyoCKU/0MY+PxYlLj/MND8/Pxe8P6VaAz+w2Jm/Kj8IBxABQhtCYXRj
        aE5vcm1hbGl6YXRpb25fMF9wYXJhbTFKHHa80z3Sb54+F3Ayv62o1j5/bb0+5x/FvM4ztz4qPwgH
        EAFCG0JhdGNoTm9ybWFsaXphdGlvbl8wX3BhcmFtMkoc5PCHPg7zbLzcLLA+sXyCvf5ZAT6pjQ29
        Ds6Pvio/CAcQAUIbQmF0Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0zShydCgM/AR4vP23l+z9apdI/
        ofEqPxA+FD98L8w/KiwIBhABQgxBZGRfMl9wYXJhbTBKGNmOqz2kFQE+nlAVvainIz3JA6Q+1k8+
        vir6AQgHCAgQAUIPTWF0TXVsXzBfcGFyYW0wSuABPUfdPrA4ib47HYi+d+havs1bN7+YJNc+hFry
        vkI8ML/zDTW+pTZ0PvU/hj5D4em9r+wqPoi54DyRSC0/RYAQP416jT4EoCs+itzmvgJdwD5FqHs+
        Zd1xPmh8gr77kXw+fYoLPuVcdD4vZD6/zRuOv5O1ib6FrqC+RmgTv4XePj1+WLo9uJK/u+qyBr97
        hyk+3V9Cv1TDHb5QUCg/ZMflvr9P+L3PODM9renZvqtnAz/Zwh8/kQVov3ctgj4s4BA/fmGKPk+E
        4L5HXB+/TBDGPoT6e79ABbo++lmNvqzcrrwq+gEICAgHEAFCD01hdE11bF8xX3BhcmFtMErgAQQ9
        zD4Tp3M+3ZdEv4969r7+od8+4WTHPozaZjzaxLc+q3kOvmpgXj8mtxY/YJSLvSI4Db/vg0c/KmuL
        Pu+s8r5keMe+P+knvlMBQj6YlHS/5jowvwOxsb63CPm+aPgbPtjtgj3XKQk/xJwWv73sJT4e2gM/
        tO/lvUM0ED9+qA4+BwivPma8uL7jTxK+pDmHvuHfLD6ZDAC/dFICP4/oKz4jQyk/uwDOPKIhIL4l
        /c0+siJwu0QaeL8/wvY9aavMvaw9Fz/P6Sy/g1jXPL5oQD+4/PC+Y8UEv0+T0L38N3k+KsIBCAcI
        BhABQg9NYXRNdWxfMl9wYXJhbTBKqAHcbme+fsegvn3oFT/ZCiE+CqVMPu0XCb+KkVo+VZtEPsz9
        zD6sE809deOaPmINyLvR8U6+WRL+PuMr6L5cwum+6zWlPsy0jT7uQha+SQdHuSZbHL1Gmgq/AUGm
        PncIVj6XZ7u9HfBjPfgnnz6p2+Q8cCnrPqSWoD4Bh6U8r6o7Ps8m/70fbgi+tfQPPi/btD6vTso9
        B77RPW0Whr7nFcA9gY4zPbHYg75aGwoJZ2xvYmFsX2luEg4KDAgBEggKAggBCgIIB2IcCgpnbG9i
        YWxfb3V0Eg4KDAgBEggKAggBCgIIBmoaCgxBZGRfMF9wYXJhbTASCgoICAESBAoCCAhqGgoMQWRk
        XzFfcGFyYW0wEgoKCAgBEgQKAggHaikKG0JhdGNoTm9ybWFsaXphdGlvbl8wX3BhcmFtMBIKCggI
        ARIECgIIB2opChtCYXRjaE5vcm1hbGl6YXRpb25fMF9wYXJhbTESCgoICAESBAoCCAdqKQobQmF0
        Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0yEgoKCAgBEgQKAggHaikKG0JhdGNoTm9ybWFsaXphdGlv
        bl8wX3BhcmFtMxIKCggIARIECgIIB2oaCgxBZGRfMl9wYXJhbTASCgoICAESBAoCCAZqHAoKQWRk
        XzBfb3V0MBIOCgwIARIICgIIAQoCCAhqHQoLUmVsdV8wX291dDASDgoMCAESCAoCCAEKAggIahwK
        CkFkZF8xX291dDASDgoMCAESCAoCCAEKAggHaisKGUJhdGNoTm9ybWFsaXphdGlvbl8wX291dDAS
        DgoMCAESCAoCCAEKAggHah0KC1JlbHVfMV9vdXQwEg4KDAgBEggKAggBCgIIB2ocCgpBZGRfMl9v
        dXQwEg4KDAgBEggKAggBCgIIBmofCg1NYXRNdWxfMF9vdXQwEg4KDAgBEggKAggBCgIICGofCg1N
        YXRNdWxfMV9vdXQwEg4KDAgBEggKAggBCgIIB2ofCg1NYXRNdWxfMl9vdXQwEg4KDAgBEggKAggB
        CgIIBmohCg9NYXRNdWxfMF9wYXJhbTASDgoMCAESCAoCCAcKAggIaiEKD01hdE11bF8xX3BhcmFt
        MBIOCgwIARIICgIICAoCCAdqIQoPTWF0TXVsXzJfcGFyYW0wEg4KDAgBEggKAggHCgIIBkIECgAQ
        DQ==
  fix_float64: false
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer21_out:
  - 6
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
