#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 4
#define N_INPUT_2_1 4
#define N_INPUT_3_1 2
#define OUT_HEIGHT_2 3
#define OUT_WIDTH_2 3
#define N_FILT_2 2
#define OUT_HEIGHT_4 2
#define OUT_WIDTH_4 2
#define N_FILT_4 2
#define N_SIZE_0_5 8
#define N_LAYER_6 4

// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<11,3,AP_TRN,AP_SAT,0> input_t;
typedef ap_fixed<13,2,AP_TRN_ZERO,AP_SAT,0> conv2d_1_accum_t;
typedef ap_fixed<10,4,AP_RND,AP_SAT,0> layer2_t;
typedef ap_fixed<11,2,AP_RND_INF,AP_WRAP,0> conv2d_1_weight_t;
typedef ap_fixed<11,3,AP_RND,AP_SAT_SYM,0> conv2d_1_bias_t;
typedef ap_fixed<16,8> model_default_t;
typedef ap_fixed<9,3,AP_RND_CONV,AP_SAT_ZERO,0> layer4_t;
typedef ap_fixed<10,2,AP_RND_CONV,AP_SAT,0> dense_4_accum_t;
typedef ap_fixed<9,4,AP_TRN,AP_SAT_ZERO,0> result_t;
typedef ap_fixed<11,2,AP_RND_INF,AP_SAT,0> dense_4_weight_t;
typedef ap_fixed<7,-1,AP_RND_INF,AP_SAT,0> dense_4_bias_t;
typedef ap_uint<1> layer6_index;

#endif
