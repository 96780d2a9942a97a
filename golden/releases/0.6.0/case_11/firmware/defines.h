#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 7
#define N_LAYER_6 4

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<9,3,AP_TRN_ZERO,AP_SAT_SYM,0> input_t;
typedef ap_fixed<9,3,AP_TRN_ZERO,AP_SAT_ZERO,0> layer2_t;
typedef ap_ufixed<11,2,AP_TRN_ZERO,AP_SAT_SYM,0> batchno_1_scale_t;
typedef ap_fixed<12,4> batchno_1_bias_t;
typedef ap_fixed<11,3,AP_TRN,AP_SAT_SYM,0> layer3_t;
typedef ap_uint<1> layer8_t;
typedef ap_fixed<11,3,AP_TRN,AP_SAT_SYM,0> threshold8_t;
typedef ap_fixed<10,2,AP_RND_ZERO,AP_SAT,0> dense_5_accum_t;
typedef ap_fixed<12,3,AP_TRN,AP_SAT,0> layer6_t;
typedef ap_fixed<4,0,AP_RND,AP_SAT,0> dense_5_weight_t;
typedef ap_ufixed<7,2,AP_RND_INF,AP_WRAP,2> dense_5_bias_t;

#endif
