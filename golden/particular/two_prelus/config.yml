Model:
  Precision: fixed<12,5,RND,SAT>
  ReuseFactor: 1
LayerType:
  Dense:
    Precision:
      result: auto
      accum: auto
  PReLU:
    Precision:
      param: auto
      result: fixed<32,8>
