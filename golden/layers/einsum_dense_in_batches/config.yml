Backend: Vitis
HLSConfig:
  LayerName: {}
  Model:
    Precision: fixed<16,6>
    ReuseFactor: 2
IOType: io_parallel
