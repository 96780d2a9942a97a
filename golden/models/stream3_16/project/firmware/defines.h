#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <array>
#include <cstddef>
#include <cstdio>
#include <tuple>
#include <tuple>


// hls-fpga-machine-learning insert numbers

// hls-fpga-machine-learning insert layer-precision
typedef nnet::array<ap_fixed<12,5>, 3*1> input_t;
typedef ap_fixed<15,4,AP_RND_MIN_INF,AP_SAT_SYM,0> depthwise1_accum_t;
typedef nnet::array<ap_fixed<15,4,AP_RND_MIN_INF,AP_SAT_SYM,0>, 3*1> layer2_t;
typedef ap_fixed<15,4,AP_RND_MIN_INF,AP_SAT_SYM,0> depthwise1_weight_t;
typedef ap_fixed<15,4,AP_RND_MIN_INF,AP_SAT_SYM,0> depthwise1_bias_t;
typedef nnet::array<ap_fixed<15,4,AP_RND_MIN_INF,AP_SAT_SYM,0>, 6*1> layer3_t;
typedef nnet::array<ap_fixed<15,4,AP_RND_MIN_INF,AP_SAT_SYM,0>, 6*1> layer4_t;
typedef nnet::array<ap_fixed<12,5>, 6*1> layer5_t;
typedef ap_fixed<15,4,AP_RND_MIN_INF,AP_SAT_SYM,0> relu4_param_t;
typedef ap_fixed<18,8> relu4_table_t;
typedef ap_fixed<16,5> dense6_accum_t;
typedef nnet::array<ap_fixed<24,10>, 8*1> dense6_result_t;
typedef ap_fixed<12,5> dense6_weight_t;
typedef ap_fixed<10,1> dense6_bias_t;
typedef ap_uint<1> layer7_index;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense6_softmax_accum_t;
typedef nnet::array<ap_fixed<12,5>, 8*1> result_t;
typedef ap_fixed<18,8> dense6_softmax_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense6_softmax_exp_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense6_softmax_inv_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense6_softmax_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
