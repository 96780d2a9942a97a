Backend: Vitis
HLSConfig:
  LayerName:
    cell:
      Precision:
        bias: fixed<7,2>
        recurrent_bias: fixed<9,3>
        recurrent_weight: fixed<6,1,RND>
        weight: fixed<8,2>
      TableSize: 256
      table_t: fixed<12,2>
  Model:
    Precision: fixed<16,6>
    ReuseFactor: 1
IOType: io_parallel
