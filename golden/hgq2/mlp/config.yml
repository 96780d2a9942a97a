Backend: Vitis
HLSConfig:
  Model:
    Precision: fixed<16,6>
    ReuseFactor: 1
    Strategy: distributed_arithmetic
IOType: io_parallel
