Backend: Vitis
HLSConfig:
  LayerName:
    norm:
      TableRangePower2: 1
      TableSize: 512
      table_t: ufixed<34,6>
  Model:
    Precision: fixed<36,8>
    ReuseFactor: 1
IOType: io_parallel
