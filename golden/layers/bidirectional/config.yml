Backend: Vitis
HLSConfig:
  LayerName: {}
  Model:
    Precision: fixed<12,3,RND_CONV,SAT>
    ReuseFactor: 2
    Strategy: Resource
IOType: io_parallel
