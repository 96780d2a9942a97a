Backend: Vivado
HLSConfig:
  LayerName: {}
  Model:
    Precision: fixed<16,6>
    ReuseFactor: 3
IOType: io_parallel
