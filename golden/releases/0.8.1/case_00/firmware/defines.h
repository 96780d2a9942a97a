#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 6
#define N_LAYER_2 6
#define N_LAYER_2 6
#define N_LAYER_2 6
#define N_LAYER_6 4
#define N_LAYER_6 4

// hls-fpga-machine-learning insert layer-precision
typedef nnet::array<ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0>, 6*1> input_t;
typedef ap_fixed<13,2,AP_RND_ZERO,AP_SAT,0> dense_1_accum_t;
typedef nnet::array<ap_fixed<7,3,AP_RND,AP_WRAP,0>, 6*1> layer2_t;
typedef ap_fixed<7,1,AP_RND_ZERO,AP_WRAP,3> dense_1_weight_t;
typedef ap_ufixed<9,0,AP_RND_ZERO,AP_SAT_SYM,0> dense_1_bias_t;
typedef ap_uint<1> layer2_index;
typedef nnet::array<ap_fixed<12,3>, 6*1> layer4_t;
typedef ap_fixed<18,8> leakyre_2_table_t;
typedef nnet::array<ap_fixed<8,3,AP_RND,AP_SAT,0>, 6*1> layer5_t;
typedef ap_fixed<18,8> elu_3_table_t;
typedef ap_fixed<14,2,AP_RND_MIN_INF,AP_SAT,0> dense_4_accum_t;
typedef nnet::array<ap_fixed<7,3,AP_TRN,AP_WRAP,3>, 4*1> layer6_t;
typedef ap_fixed<7,3,AP_RND_ZERO,AP_SAT_SYM,0> dense_4_weight_t;
typedef ap_ufixed<7,0,AP_RND_INF,AP_SAT,0> dense_4_bias_t;
typedef ap_uint<1> layer6_index;
typedef nnet::array<ap_ufixed<8,1,AP_TRN_ZERO,AP_SAT,0>, 4*1> result_t;
typedef ap_fixed<18,8> thresho_5_table_t;

#endif
