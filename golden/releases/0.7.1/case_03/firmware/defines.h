#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 5
#define N_LAYER_2 6
#define N_LAYER_2 6
#define N_LAYER_5 4

// hls-fpga-machine-learning insert layer-precision
typedef nnet::array<ap_fixed<4,2,AP_RND,AP_SAT,0>, 5*1> input_t;
typedef ap_fixed<10,3,AP_RND_INF,AP_SAT_ZERO,0> qdense_1_accum_t;
typedef nnet::array<ap_fixed<6,5>, 6*1> layer2_t;
typedef ap_int<2> weight2_t;
typedef ap_fixed<5,2> bias2_t;
typedef ap_uint<1> layer2_index;
typedef nnet::array<ap_fixed<4,2>, 6*1> layer4_t;
typedef ap_fixed<18,8> qactiva_2_table_t;
typedef ap_fixed<10,2,AP_RND_MIN_INF,AP_SAT,0> dense_3_accum_t;
typedef nnet::array<ap_fixed<12,3,AP_RND_ZERO,AP_SAT_ZERO,0>, 4*1> result_t;
typedef ap_fixed<12,3,AP_RND,AP_SAT_SYM,0> dense_3_weight_t;
typedef ap_fixed<8,0,AP_RND_CONV,AP_WRAP,2> dense_3_bias_t;
typedef ap_uint<1> layer5_index;

#endif
