Backend: Vitis
HLSConfig:
  LayerName:
    both:
      static: false
  Model:
    Precision: fixed<16,6>
    ReuseFactor: 1
IOType: io_parallel
