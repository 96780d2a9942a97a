Backend: Vitis
HLSConfig:
  LayerName:
    cell:
      static: false
  Model:
    Precision: fixed<16,6>
    ReuseFactor: 2
IOType: io_parallel
