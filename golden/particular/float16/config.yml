Model:
  Precision: fixed<28,8>
  ReuseFactor: 1
LayerName:
  merged:
    Precision:
      result: auto
