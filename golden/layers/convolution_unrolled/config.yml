Backend: Vivado
HLSConfig:
  LayerName: {}
  Model:
    Precision: fixed<12,3,RND_CONV,SAT>
    ReuseFactor: 2
    Strategy: ResourceUnrolled
IOType: io_stream
