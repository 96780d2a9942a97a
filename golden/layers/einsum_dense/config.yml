Backend: Vitis
HLSConfig:
  LayerName: {}
  Model:
    Precision: fixed<12,3,RND_CONV,SAT>
    ReuseFactor: 1
IOType: io_parallel
