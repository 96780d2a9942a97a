Backend: Vitis
HLSConfig:
  LayerName:
    cell:
      Precision:
        accum: fixed<20,5,RND,SAT>
        bias: fixed<7,2>
        recurrent_bias: fixed<9,3>
        recurrent_weight: fixed<6,1,RND>
        result: fixed<11,2,RND,SAT>
        weight: fixed<8,2>
      TableSize: 256
      table_t: fixed<12,2>
  Model:
    Precision: fixed<12,3,RND_CONV,SAT>
    ReuseFactor: 3
    Strategy: Resource
IOType: io_parallel
