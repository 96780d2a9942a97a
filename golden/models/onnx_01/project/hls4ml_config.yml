Backend: Vitis
ClockPeriod: 5
ClockUncertainty: 27%
HLSConfig:
  LayerName:
    Dense_MatMul_0: {}
    Dense_MatMul_1: {}
    Dense_MatMul_2: {}
    bn_Add_0: {}
    bn_Add_1: {}
  Model:
    BramFactor: 1000000000
    Precision:
      default: fixed<16,6>
    ReuseFactor: 8
    Strategy: Latency
    TraceOutput: false
IOType: io_parallel
InputData: null
InputShapes:
  global_in:
  - 6
OnnxModel: !!python/object:qonnx.core.modelwrapper.ModelWrapper
  _model_proto: !!python/object/apply:onnx.onnx_ml_pb2.ModelProto
    state:
      serialized: !!binary |
        CAgSB3RmMm9ubng6tgsKPQoJZ2xvYmFsX2luCg9NYXRNdWxfMF9wYXJhbTASDU1hdE11bF8wX291
        dDAaCE1hdE11bF8wIgZNYXRNdWwKNQoNTWF0TXVsXzBfb3V0MAoMQWRkXzBfcGFyYW0wEgpBZGRf
        MF9vdXQwGgVBZGRfMCIDQWRkCicKCkFkZF8wX291dDASC1RhbmhfMF9vdXQwGgZUYW5oXzAiBFRh
        bmgKPwoLVGFuaF8wX291dDAKD01hdE11bF8xX3BhcmFtMBINTWF0TXVsXzFfb3V0MBoITWF0TXVs
        XzEiBk1hdE11bApKCg1NYXRNdWxfMV9vdXQwEhBMZWFreVJlbHVfMF9vdXQwGgtMZWFreVJlbHVf
        MCIJTGVha3lSZWx1Kg8KBWFscGhhFZqZmT6gAQEKRAoQTGVha3lSZWx1XzBfb3V0MAoPTWF0TXVs
        XzJfcGFyYW0wEg1NYXRNdWxfMl9vdXQwGghNYXRNdWxfMiIGTWF0TXVsCjUKDU1hdE11bF8yX291
        dDAKDEFkZF8xX3BhcmFtMBIKQWRkXzFfb3V0MBoFQWRkXzEiA0FkZAosCgpBZGRfMV9vdXQwEgpn
        bG9iYWxfb3V0GglTaWdtb2lkXzAiB1NpZ21vaWQSB3RmMm9ubngqqgEIBggGEAFCD01hdE11bF8w
        X3BhcmFtMEqQAXvLGz/CerY92GDbPfhzjj6wfuk9YY/Uvnl9Lz4Q9Js+LMCCvtEyEj5EC7g+0lnx
        PmJDUb7djJU9CCXsvE42XD6Ziwo/+excv1VC675sl8y+iLRQvi7tOL4S0kA+Q5lUv8yQNb1FMoU/
        jKtNP9nOEz+VX0E/dAbZPmOTAb+UsgI/ijoFP57+Oj/PT/k+WuyMPiosCAYQAUIMQWRkXzBfcGFy
        YW0wShibh+I+vaaZPjQ0t74AGnE+ks/IPdJncr4qkQEIBggFEAFCD01hdE11bF8xX3BhcmFtMEp4
        2MEgv9OTjL7o0DY9OLkDPmfSw75N9AI/BQmVPhFLFrzDHvS+p0+KPhAdRj/je189BfCQPp1g9j6O
        lJ6+o8LIPUG1h77yyYa/PGw9Pm47br9WO9K+9V7bPqzaqb7DeI67SN+dvq4UO75NBFc+GiIsPjyy
        Dj/mAjs/Kn0IBQgFEAFCD01hdE11bF8yX3BhcmFtMEpk6/Pdvfjs0Dw/h5s+4bzJPbmZ27024x4/
        IpzbPkGv1LvncYY+JtayPta3QD0kMYM+N5wovqMvnr9ZhZK/+VSxPlD4Uj7H6ga/n8MIPpb2gT4S
        qY++iFDyPgnNH72w/C4/i6GkviooCAUQAUIMQWRkXzFfcGFyYW0wShQ97S09dv6lvicGp76SLk69
        DTWkvlobCglnbG9iYWxfaW4SDgoMCAESCAoCCAEKAggGYhwKCmdsb2JhbF9vdXQSDgoMCAESCAoC
        CAEKAggFah8KDU1hdE11bF8wX291dDASDgoMCAESCAoCCAEKAggGahwKCkFkZF8wX291dDASDgoM
        CAESCAoCCAEKAggGah0KC1RhbmhfMF9vdXQwEg4KDAgBEggKAggBCgIIBmofCg1NYXRNdWxfMV9v
        dXQwEg4KDAgBEggKAggBCgIIBWoiChBMZWFreVJlbHVfMF9vdXQwEg4KDAgBEggKAggBCgIIBWof
        Cg1NYXRNdWxfMl9vdXQwEg4KDAgBEggKAggBCgIIBWocCgpBZGRfMV9vdXQwEg4KDAgBEggKAggB
        CgIIBWohCg9NYXRNdWxfMF9wYXJhbTASDgoMCAESCAoCCAYKAggGahoKDEFkZF8wX3BhcmFtMBIK
        CggIARIECgIIBmohCg9NYXRNdWxfMV9wYXJhbTASDgoMCAESCAoCCAYKAggFaiEKD01hdE11bF8y
        X3BhcmFtMBIOCgwIARIICgIIBQoCCAVqGgoMQWRkXzFfcGFyYW0wEgoKCAgBEgQKAggFQgQKABAN
  fix_float64: false
OutputDir: project
OutputPredictions: null
OutputShapes:
  layer14_out:
  - 5
Part: xcvu13p-flga2577-2-e
ProjectName: myproject
Version: 1.0.0
WriterConfig:
  Namespace: null
  TBOutputStream: both
  WriteEmulationConstants: false
  WriteTar: false
  WriteWeightsTxt: true
