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
typedef ap_fixed<8,-2,AP_RND,AP_SAT,0> input_t;
typedef ap_fixed<14,-3,AP_RND_CONV,AP_WRAP_SM,0> fc1_accum_t;
typedef ap_fixed<7,-4,AP_RND_CONV,AP_WRAP_SM,1> layer2_t;
typedef ap_fixed<5,0,AP_RND_CONV,AP_WRAP,0> fc1_weight_t;
typedef ap_fixed<12,-7,AP_RND,AP_SAT,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<10,-4,AP_RND_CONV,AP_SAT_ZERO,0> layer3_t;
typedef ap_fixed<18,8> act2_table_t;
typedef ap_fixed<12,14,AP_RND_ZERO,AP_SAT_SYM,0> fc3_accum_t;
typedef ap_fixed<7,15,AP_TRN_ZERO,AP_SAT_ZERO,0> layer4_t;
typedef ap_fixed<10,19,AP_RND_MIN_INF,AP_SAT,0> fc3_weight_t;
typedef ap_fixed<10,14> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<17,4,AP_TRN_ZERO,AP_SAT_SYM,0> act4_table_t;
typedef ap_fixed<8,4,AP_TRN,AP_SAT,0> layer5_t;
typedef ap_fixed<21,11> fc5_accum_t;
typedef ap_fixed<21,11> result_t;
typedef ap_fixed<9,3,AP_RND_MIN_INF,AP_SAT_ZERO,0> fc5_weight_t;
typedef ap_fixed<9,3,AP_TRN_ZERO,AP_SAT_ZERO,0> fc5_bias_t;
typedef ap_uint<1> layer6_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
