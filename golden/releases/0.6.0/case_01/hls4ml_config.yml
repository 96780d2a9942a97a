AcceleratorConfig:
  Driver: python
  Interface: axi_stream
  Precision:
    Input: float
    Output: float
Backend: VivadoAccelerator
Board: pynq-z2
ClockPeriod: 5
HLSConfig:
  LayerName:
    activat_1:
      Precision:
        result: ap_fixed<9,2,AP_RND_MIN_INF,AP_WRAP,2>
      Strategy: Latency
      table_size: 1024
      table_t: ap_fixed<16,4,AP_RND_INF,AP_SAT,0>
    activat_3:
      Precision:
        result: ap_fixed<13,2>
      Strategy: Latency
    activat_5:
      Precision:
        result: ap_fixed<10,1,AP_RND_CONV,AP_SAT,0>
      Strategy: Latency
      table_size: 512
      table_t: ap_fixed<13,4,AP_RND_INF,AP_SAT,0>
    batchno_2:
      Precision:
        bias: ap_fixed<12,4>
        result: ap_fixed<8,5,AP_RND_MIN_INF,AP_SAT_SYM,0>
        scale: ap_fixed<9,4,AP_RND,AP_SAT,0>
      Strategy: Latency
    dense_4:
      Precision:
        accum: ap_fixed<13,2,AP_RND_CONV,AP_SAT,0>
        bias: ap_fixed<10,1,AP_TRN,AP_SAT_SYM,0>
        result: ap_fixed<12,3>
        weight: ap_fixed<10,3,AP_RND_ZERO,AP_SAT,0>
      ReuseFactor: 2
      Strategy: Resource
    dense_4_linear:
      Precision:
        result: ap_fixed<12,3>
    in0:
      Precision:
        result: ap_fixed<11,2,AP_RND_CONV,AP_SAT_ZERO,0>
      Strategy: Latency
  Model:
    Precision: ap_fixed<16,6>
    ReuseFactor: 1
    Strategy: Latency
IOType: io_parallel
InputData: null
KerasModel: !keras_model 'case_01/keras_model.h5'
OutputDir: case_01
OutputPredictions: null
ProjectName: tagger
XilinxPart: xc7z020clg400-1
