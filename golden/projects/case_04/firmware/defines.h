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
typedef ap_fixed<9,3,AP_TRN,AP_SAT,0> input_t;
typedef ap_fixed<9,3,AP_RND_MIN_INF,AP_WRAP_SM,0> fc1_accum_t;
typedef ap_fixed<8,3,AP_RND_MIN_INF,AP_WRAP,0> layer2_t;
typedef ap_fixed<6,1,AP_RND_CONV,AP_SAT,0> fc1_weight_t;
typedef ap_ufixed<9,0,AP_RND_ZERO,AP_SAT,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,6> model_default_t;
typedef ap_uint<1> layer9_t;
typedef ap_fixed<8,3,AP_RND_MIN_INF,AP_WRAP,0> threshold9_t;
typedef ap_int<6> layer5_accum_t;
typedef ap_int<6> layer5_t;
typedef ap_uint<1> weight5_t;
typedef ap_uint<1> bias5_t;
typedef ap_uint<1> layer5_index;
typedef ap_fixed<12,3,AP_RND_INF,AP_WRAP,1> layer6_t;
typedef ap_fixed<6,2,AP_RND_ZERO,AP_SAT,0> bn5_scale_t;
typedef ap_fixed<12,3,AP_RND,AP_SAT_SYM,0> bn5_bias_t;
typedef ap_fixed<9,5> fc6_accum_t;
typedef ap_fixed<5,6,AP_RND_INF,AP_SAT,0> layer7_t;
typedef ap_uint<1> weight7_t;
typedef ap_fixed<9,2,AP_RND,AP_SAT_ZERO,0> fc6_bias_t;
typedef ap_uint<1> layer7_index;
typedef ap_fixed<6,7,AP_RND_MIN_INF,AP_SAT_ZERO,0> result_t;
typedef ap_fixed<18,8> act7_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
