#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 4
#define N_LAYER_2 4
#define N_LAYER_5 5

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<11,3,AP_RND,AP_WRAP,3> input_t;
typedef ap_fixed<14,2,AP_RND_MIN_INF,AP_SAT,0> dense_1_accum_t;
typedef ap_fixed<10,3> layer2_t;
typedef ap_fixed<8,2,AP_RND,AP_SAT,0> dense_1_weight_t;
typedef ap_fixed<9,3,AP_RND_INF,AP_SAT_SYM,0> dense_1_bias_t;
typedef ap_fixed<12,3,AP_RND,AP_SAT,0> layer4_t;
typedef ap_fixed<10,3> prelu_2_alpha_t;
typedef ap_fixed<10,2,AP_RND_ZERO,AP_SAT,0> dense_3_accum_t;
typedef ap_fixed<11,3,AP_RND,AP_SAT_SYM,0> layer5_t;
typedef ap_fixed<8,2,AP_TRN,AP_SAT_SYM,0> dense_3_weight_t;
typedef ap_fixed<7,2,AP_RND_CONV,AP_WRAP,3> dense_3_bias_t;
typedef ap_fixed<16,3,AP_RND_MIN_INF,AP_SAT,0> result_t;

#endif
