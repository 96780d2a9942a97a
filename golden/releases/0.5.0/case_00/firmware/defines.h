#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 6
#define N_LAYER_2 6
#define N_LAYER_6 4

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<9,2> input_t;
typedef ap_fixed<12,2,AP_RND_ZERO,AP_SAT,0> dense_1_accum_t;
typedef ap_fixed<7,3,AP_RND,AP_WRAP,0> layer2_t;
typedef ap_fixed<7,4,AP_TRN_ZERO,AP_SAT,0> dense_1_weight_t;
typedef ap_fixed<11,1,AP_TRN,AP_SAT,0> dense_1_bias_t;
typedef ap_fixed<12,3> layer4_t;
typedef ap_fixed<8,3,AP_RND,AP_SAT,0> layer5_t;
typedef ap_fixed<12,2,AP_RND_INF,AP_SAT,0> dense_4_accum_t;
typedef ap_fixed<9,3,AP_RND_MIN_INF,AP_SAT,0> layer6_t;
typedef ap_fixed<8,2,AP_RND_INF,AP_WRAP,2> dense_4_weight_t;
typedef ap_fixed<9,2,AP_RND_MIN_INF,AP_WRAP,3> dense_4_bias_t;
typedef ap_fixed<9,4,AP_RND_CONV,AP_WRAP,1> result_t;

#endif
