Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    Add_1: {}
    Add_1_param0: {}
    BatchNormalization_0_param2:
      Precision:
        result: auto
    Dense_MatMul_0:
      Precision: &id001
        accum: auto
        result: fixed<15,5,AP_RND_MIN_INF,AP_SAT>
      ReuseFactor: 2
      Strategy: Resource
      Trace: true
    Dense_MatMul_1:
      Precision: *id001
      ReuseFactor: 2
      Strategy: Resource
      Trace: true
    Dense_MatMul_2:
      Precision: *id001
      ReuseFactor: 2
      Strategy: Resource
      Trace: true
    MatMul_0_param0: {}
    MatMul_1:
      ReuseFactor: 2
    MatMul_2_param0: {}
    Softmax_0:
      Implementation: latency
      exp_table_t: ac_fixed<19,8,true,RND_INF,SAT>
      inv_table_t: ufixed<16,7,TRN,SAT>
    bn_Add_0:
      Precision: auto
      ReuseFactor: 50
    bn_Add_1:
      Precision: auto
      ReuseFactor: 50
  LayerType:
    BatchNormOnnx:
      ReuseFactor: 2
    Constant: {}
    MatMul:
      Precision: *id001
      ReuseFactor: 2
      Strategy: Resource
      Trace: true
    Merge:
      Precision: auto
      ReuseFactor: 50
  Model:
    Precision: ac_fixed<16,6,true>
    ReuseFactor: 2
IOType: io_parallel
InputData: null
InputShapes:
  global_in:
  - 6
OnnxModel: !!python/object:qonnx.core.modelwrapper.ModelWrapper
  _model_proto: !!python/object/apply:onnx.onnx_ml_pb2.ModelProto
    state:
      serialized: !!binary |
        CAgSB3B5dG9yY2g6kBEK6wEKCWdsb2JhbF9pbgobQmF0Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0w
        ChtCYXRjaE5vcm1hbGl6YXRpb25fMF9wYXJhbTEKG0JhdGNoTm9ybWFsaXphdGlvbl8wX3BhcmFt
        MgobQmF0Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0zEhlCYXRjaE5vcm1hbGl6YXRpb25fMF9vdXQw
        GhRCYXRjaE5vcm1hbGl6YXRpb25fMCISQmF0Y2hOb3JtYWxpemF0aW9uKhEKB2Vwc2lsb24VrMUn
        N6ABASoSCghtb21lbnR1bRVmZmY/oAEBCk0KGUJhdGNoTm9ybWFsaXphdGlvbl8wX291dDAKD01h
        dE11bF8wX3BhcmFtMBINTWF0TXVsXzBfb3V0MBoITWF0TXVsXzAiBk1hdE11bAo1Cg1NYXRNdWxf
        MF9vdXQwCgxBZGRfMF9wYXJhbTASCkFkZF8wX291dDAaBUFkZF8wIgNBZGQKMAoKQWRkXzBfb3V0
        MBIOU2lnbW9pZF8wX291dDAaCVNpZ21vaWRfMCIHU2lnbW9pZApCCg5TaWdtb2lkXzBfb3V0MAoP
        TWF0TXVsXzFfcGFyYW0wEg1NYXRNdWxfMV9vdXQwGghNYXRNdWxfMSIGTWF0TXVsCioKDU1hdE11
        bF8xX291dDASC1JlbHVfMF9vdXQwGgZSZWx1XzAiBFJlbHUKPwoLUmVsdV8wX291dDAKD01hdE11
        bF8yX3BhcmFtMBINTWF0TXVsXzJfb3V0MBoITWF0TXVsXzIiBk1hdE11bAo1Cg1NYXRNdWxfMl9v
        dXQwCgxBZGRfMV9wYXJhbTASCkFkZF8xX291dDAaBUFkZF8xIgNBZGQKQgoKQWRkXzFfb3V0MBIK
        Z2xvYmFsX291dBoJU29mdG1heF8wIgdTb2Z0bWF4KhQKBGF4aXMY////////////AaABAhIKbWFp
        bl9ncmFwaCo7CAYQAUIbQmF0Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0wShjmSIk/Ebi1P1+nyz87
        wCW/ACuHPxYBAL8qOwgGEAFCG0JhdGNoTm9ybWFsaXphdGlvbl8wX3BhcmFtMUoYyiUeP+42ib2S
        6h6+zbTCvsT9Rb3vurS+KjsIBhABQhtCYXRjaE5vcm1hbGl6YXRpb25fMF9wYXJhbTJKGLaFb748
        6eC+ahKnPlL/Mz+G4wc+THjSvSo7CAYQAUIbQmF0Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0zShit
        CIg/3ijgP87rkz/wu7E/hDSyP8+f/T8qLAgGEAFCDEFkZF8wX3BhcmFtMEoYVDBRPlD11b54P+4+
        K6scvWjGUz1mJ/o8KnkIBggEEAFCD01hdE11bF8xX3BhcmFtMEpg1N2dPm+1K78xqYY+rOusvsp5
        aT/6O2a98XXEPluTSD7yHcU+YFXKP2DkKj+s6W8+dg+3vtPFir3LnAI/ZnLrPjNDtL5Py8K+CJKk
        PmBvgb5Kc449UONPveUHgD6Vgq0+KjQICBABQgxBZGRfMV9wYXJhbTBKINvOID2zrV8+hDLCPjFF
        3j5P3Cu+FCPevNE7hz6k+Ng+KqoBCAYIBhABQg9NYXRNdWxfMF9wYXJhbTBKkAGZkxq/EwNFP1L6
        Kb/IA1e/pngkPwEKu76XoTm/tR+FPm3PQD/sKj6+yhIvP2LEOD/Q1xG/vYB2PvPAsb6i0+++fzFB
        vnbSWD6K5ea+0ubVPqRtHr+YkY2/HWMrviMDjLw7sh+/JZ8mPyG3kL3RBjs/Jmf4vZ3GsT4jlZE/
        3Oo+PoHgPryGAfo9/KEHv4tLsz4qmgEIBAgIEAFCD01hdE11bF8yX3BhcmFtMEqAATEmxD5e9xI+
        65O7Pqzgab2COLu8ISYDvzpAs71Ttpe/eaYTvkLgEr6sW44/l90BPzeefj8Dzda+uAZXv+Z3g74r
        ec8+NHC7v66imD49G6Q8hD6sPgXBxD7bEJm+e56kvUnF1D6K9YC/MeMaPwAg+z69vIE95rWTPoZP
        GD93sOu9WhsKCWdsb2JhbF9pbhIOCgwIARIICgIIAQoCCAZiHAoKZ2xvYmFsX291dBIOCgwIARII
        CgIIAQoCCAhqKQobQmF0Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0wEgoKCAgBEgQKAggGaikKG0Jh
        dGNoTm9ybWFsaXphdGlvbl8wX3BhcmFtMRIKCggIARIECgIIBmopChtCYXRjaE5vcm1hbGl6YXRp
        b25fMF9wYXJhbTISCgoICAESBAoCCAZqKQobQmF0Y2hOb3JtYWxpemF0aW9uXzBfcGFyYW0zEgoK
        CAgBEgQKAggGahoKDEFkZF8wX3BhcmFtMBIKCggIARIECgIIBmohCg9NYXRNdWxfMV9wYXJhbTAS
        DgoMCAESCAoCCAYKAggEahoKDEFkZF8xX3BhcmFtMBIKCggIARIECgIICGorChlCYXRjaE5vcm1h
        bGl6YXRpb25fMF9vdXQwEg4KDAgBEggKAggBCgIIBmocCgpBZGRfMF9vdXQwEg4KDAgBEggKAggB
        CgIIBmogCg5TaWdtb2lkXzBfb3V0MBIOCgwIARIICgIIAQoCCAZqHwoNTWF0TXVsXzFfb3V0MBIO
        CgwIARIICgIIAQoCCARqHQoLUmVsdV8wX291dDASDgoMCAESCAoCCAEKAggEahwKCkFkZF8xX291
        dDASDgoMCAESCAoCCAEKAggIah8KDU1hdE11bF8wX291dDASDgoMCAESCAoCCAEKAggGah8KDU1h
        dE11bF8yX291dDASDgoMCAESCAoCCAEKAggIaiEKD01hdE11bF8wX3BhcmFtMBIOCgwIARIICgII
        BgoCCAZqIQoPTWF0TXVsXzJfcGFyYW0wEg4KDAgBEggKAggECgIICEIECgAQDQ==
  fix_float64: false
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer19_out:
  - 8
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
