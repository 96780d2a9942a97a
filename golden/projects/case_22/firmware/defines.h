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
typedef nnet::array<ap_fixed<9,-3,AP_RND_MIN_INF,AP_WRAP_SM,3>, 5*1> input_t;
typedef ap_fixed<11,-4,AP_TRN_ZERO,AP_SAT_ZERO,0> fc1_accum_t;
typedef nnet::array<ap_fixed<7,-3,AP_RND_ZERO,AP_SAT_SYM,0>, 6*1> layer2_t;
typedef ap_fixed<7,0,AP_RND,AP_WRAP,3> fc1_weight_t;
typedef ap_fixed<6,-6,AP_RND_CONV,AP_SAT_SYM,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef nnet::array<ap_fixed<9,-4,AP_RND_INF,AP_WRAP,3>, 6*1> layer3_t;
typedef ap_fixed<18,8> act2_table_t;
typedef ap_fixed<16,14,AP_RND_INF,AP_SAT_SYM,0> fc3_accum_t;
typedef nnet::array<ap_fixed<12,14,AP_RND_ZERO,AP_SAT_ZERO,0>, 7*1> layer4_t;
typedef ap_fixed<12,22,AP_TRN,AP_SAT_ZERO,0> fc3_weight_t;
typedef ap_fixed<7,14,AP_RND_INF,AP_SAT_SYM,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef nnet::array<ap_fixed<8,14,AP_RND,AP_SAT_ZERO,0>, 7*1> layer5_t;
typedef ap_fixed<18,8> act4_table_t;
typedef ap_fixed<17,10> fc5_accum_t;
typedef nnet::array<ap_fixed<17,10>, 9*1> result_t;
typedef ap_fixed<5,-8,AP_RND,AP_WRAP,0> fc5_weight_t;
typedef ap_uint<1> bias6_t;
typedef ap_uint<1> layer6_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
