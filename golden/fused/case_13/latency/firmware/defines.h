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
typedef ap_fixed<10,3,AP_RND_CONV,AP_SAT,0> input_t;
typedef ap_fixed<16,3,AP_RND_CONV,AP_SAT_ZERO,0> fc1_accum_t;
typedef ap_fixed<7,3,AP_TRN,AP_SAT_SYM,0> layer2_t;
typedef struct exponent_weight2_t {ap_uint<1> sign;ap_int<4> weight; } exponent_weight2_t;
typedef ap_fixed<11,2,AP_RND_MIN_INF,AP_SAT_ZERO,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<8,2,AP_TRN,AP_SAT_SYM,0> act2_table_t;
typedef ap_fixed<12,2,AP_TRN_ZERO,AP_SAT,0> layer3_t;
typedef ap_fixed<8,4,AP_TRN,AP_SAT_SYM,0> fc3_accum_t;
typedef ap_fixed<6,3,AP_RND,AP_WRAP,3> layer4_t;
typedef struct exponent_weight4_t {ap_uint<1> sign;ap_int<4> weight; } exponent_weight4_t;
typedef ap_ufixed<8,1,AP_TRN,AP_SAT_ZERO,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<13,3,AP_RND_ZERO,AP_SAT_ZERO,0> act4_table_t;
typedef ap_fixed<8,3,AP_TRN_ZERO,AP_SAT,0> result_t;
typedef ap_fixed<11,0> act4_param_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
