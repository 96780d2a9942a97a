Backend: Vitis
HLSConfig:
  LayerName: {}
  Model:
    Precision: fixed<16,6>
    ReuseFactor: 1
IOType: io_parallel
