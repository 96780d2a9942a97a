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
typedef nnet::array<ap_fixed<7,4,AP_TRN_ZERO,AP_SAT_ZERO,0>, 8*1> input_t;
typedef ap_fixed<15,4,AP_RND_INF,AP_WRAP,1> fc1_accum_t;
typedef nnet::array<ap_fixed<7,4,AP_RND_CONV,AP_WRAP,2>, 9*1> layer2_t;
typedef ap_fixed<11,2,AP_TRN_ZERO,AP_SAT_ZERO,0> fc1_weight_t;
typedef ap_fixed<10,3,AP_RND,AP_SAT_ZERO,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,6> model_default_t;
typedef nnet::array<ap_uint<1>, 9*1> layer9_t;
typedef ap_fixed<7,4,AP_RND_CONV,AP_WRAP,2> threshold9_t;
typedef ap_int<6> layer5_accum_t;
typedef nnet::array<ap_int<6>, 8*1> layer5_t;
typedef ap_uint<1> weight5_t;
typedef ap_uint<1> bias5_t;
typedef ap_uint<1> layer5_index;
typedef nnet::array<ap_fixed<11,3,AP_RND_ZERO,AP_SAT_SYM,0>, 8*1> layer6_t;
typedef ap_fixed<11,1,AP_RND_INF,AP_SAT,0> bn5_scale_t;
typedef ap_fixed<8,3,AP_RND_ZERO,AP_WRAP,0> bn5_bias_t;
typedef ap_fixed<9,5,AP_RND,AP_SAT,0> fc6_accum_t;
typedef nnet::array<ap_fixed<12,4,AP_RND_INF,AP_SAT,0>, 11*1> layer7_t;
typedef ap_uint<1> weight7_t;
typedef ap_fixed<12,3,AP_RND_MIN_INF,AP_SAT,0> fc6_bias_t;
typedef ap_uint<1> layer7_index;
typedef nnet::array<ap_fixed<8,5,AP_RND,AP_SAT,0>, 11*1> result_t;
typedef ap_fixed<18,8> act7_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
