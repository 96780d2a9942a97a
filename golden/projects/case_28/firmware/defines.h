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
typedef ap_fixed<6,4,AP_RND_ZERO,AP_WRAP,0> input_t;
typedef ap_fixed<12,6,AP_TRN,AP_SAT_SYM,0> fc1_accum_t;
typedef ap_fixed<5,5,AP_TRN_ZERO,AP_WRAP,1> layer2_t;
typedef ap_fixed<10,2,AP_RND_ZERO,AP_SAT_SYM,0> fc1_weight_t;
typedef ap_ufixed<6,1,AP_RND_ZERO,AP_SAT,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,6> model_default_t;
typedef ap_uint<1> layer9_t;
typedef ap_fixed<5,5,AP_TRN_ZERO,AP_WRAP,1> threshold9_t;
typedef ap_int<6> layer5_accum_t;
typedef ap_int<6> layer5_t;
typedef ap_uint<1> weight5_t;
typedef ap_uint<1> bias5_t;
typedef ap_uint<1> layer5_index;
typedef ap_fixed<5,4,AP_TRN_ZERO,AP_SAT_ZERO,0> layer6_t;
typedef ap_fixed<6,2,AP_RND,AP_WRAP,0> bn5_scale_t;
typedef ap_fixed<10,3,AP_RND,AP_WRAP,1> bn5_bias_t;
typedef ap_fixed<12,5,AP_RND_ZERO,AP_SAT_ZERO,0> fc6_accum_t;
typedef ap_fixed<11,6,AP_RND_CONV,AP_SAT_ZERO,0> layer7_t;
typedef ap_uint<1> weight7_t;
typedef ap_fixed<6,3,AP_RND_ZERO,AP_WRAP,1> fc6_bias_t;
typedef ap_uint<1> layer7_index;
typedef ap_fixed<6,6,AP_RND_MIN_INF,AP_SAT_ZERO,0> result_t;
typedef ap_fixed<18,8> act7_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
