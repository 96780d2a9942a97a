#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 4
#define N_LAYER_2 5
#define N_LAYER_2 5

// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<7,2,AP_RND,AP_SAT_SYM,0> input_t;
typedef ap_fixed<14,2,AP_RND_INF,AP_SAT,0> dense_1_accum_t;
typedef ap_fixed<11,3,AP_RND,AP_SAT_SYM,0> layer2_t;
typedef ap_fixed<10,2,AP_RND_CONV,AP_SAT,0> dense_1_weight_t;
typedef ap_fixed<12,2,AP_RND_INF,AP_SAT_ZERO,0> dense_1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,7,AP_RND,AP_SAT,0> softmax_2_exp_table_t;
typedef ap_fixed<14,4,AP_RND,AP_SAT,0> softmax_2_inv_table_t;
typedef ap_fixed<16,3,AP_RND,AP_SAT,0> result_t;
typedef ap_fixed<18,8> softmax_2_table_t;

#endif
