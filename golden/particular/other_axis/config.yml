Model:
  Precision: fixed<16,6>
  ReuseFactor: 1
