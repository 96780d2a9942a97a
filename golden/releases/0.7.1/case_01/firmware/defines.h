#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 4
#define N_LAYER_2 4
#define N_LAYER_2 4
#define N_LAYER_5 5
#define N_LAYER_5 5

// hls-fpga-machine-learning insert layer-precision
typedef nnet::array<ap_fixed<12,2,AP_RND_ZERO,AP_SAT,0>, 4*1> input_t;
typedef ap_fixed<11,2,AP_RND,AP_SAT,0> dense_1_accum_t;
typedef nnet::array<ap_fixed<10,3>, 4*1> layer2_t;
typedef ap_fixed<8,2,AP_TRN_ZERO,AP_WRAP,3> dense_1_weight_t;
typedef ap_fixed<10,1,AP_RND_MIN_INF,AP_WRAP,3> dense_1_bias_t;
typedef ap_uint<1> layer2_index;
typedef nnet::array<ap_fixed<8,3,AP_RND_ZERO,AP_SAT_ZERO,0>, 4*1> layer4_t;
typedef ap_fixed<10,3> prelu_2_alpha_t;
typedef ap_fixed<18,8> prelu_2_table_t;
typedef ap_fixed<14,2,AP_RND_ZERO,AP_SAT,0> dense_3_accum_t;
typedef nnet::array<ap_fixed<11,3,AP_RND,AP_SAT_SYM,0>, 5*1> layer5_t;
typedef ap_fixed<12,3,AP_RND,AP_WRAP,0> dense_3_weight_t;
typedef ap_ufixed<7,0,AP_TRN_ZERO,AP_SAT,0> dense_3_bias_t;
typedef ap_uint<1> layer5_index;
typedef ap_fixed<16,5,AP_RND,AP_SAT,0> softmax_4_exp_table_t;
typedef ap_fixed<14,4,AP_RND,AP_SAT,0> softmax_4_inv_table_t;
typedef nnet::array<ap_fixed<16,3,AP_RND_ZERO,AP_SAT,0>, 5*1> result_t;
typedef ap_fixed<18,8> softmax_4_table_t;

#endif
