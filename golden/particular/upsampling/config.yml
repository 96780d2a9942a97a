Model:
  Precision: fixed<16,6>
  ReuseFactor: 1
LayerName:
  inferred:
    Precision:
      result: auto
      accum: auto
  tall:
    Precision:
      result: fixed<6,3>
