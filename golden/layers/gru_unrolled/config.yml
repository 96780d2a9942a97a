Backend: Vitis
HLSConfig:
  LayerName: {}
  Model:
    Precision: fixed<12,3,RND_CONV,SAT>
    ReuseFactor: 8
    Strategy: ResourceUnrolled
IOType: io_parallel
