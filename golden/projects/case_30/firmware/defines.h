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
typedef ap_fixed<7,4,AP_RND_INF,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<7,5,AP_RND,AP_WRAP,3> fc1_accum_t;
typedef ap_fixed<12,3,AP_RND_MIN_INF,AP_SAT_ZERO,0> layer2_t;
typedef struct exponent_weight2_t {ap_uint<1> sign;ap_int<4> weight; } exponent_weight2_t;
typedef ap_fixed<5,1,AP_RND_MIN_INF,AP_SAT_SYM,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_ufixed<6,3,AP_RND_ZERO,AP_SAT,0> layer3_t;
typedef ap_ufixed<16,0> slope3_t;
typedef ap_ufixed<2,0> shift3_t;
typedef ap_fixed<18,8> act2_table_t;
typedef ap_fixed<16,2,AP_RND_ZERO,AP_SAT_ZERO,0> fc3_accum_t;
typedef ap_ufixed<5,3,AP_RND_ZERO,AP_SAT_SYM,0> layer4_t;
typedef ap_fixed<11,3,AP_RND_CONV,AP_WRAP,0> fc3_weight_t;
typedef ap_fixed<8,3> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_ufixed<7,0> act4_slope_prec;
typedef ap_ufixed<6,0,AP_RND,AP_SAT_ZERO,0> layer5_t;
typedef ap_ufixed<7,0> slope5_t;
typedef ap_ufixed<2,0> shift5_t;
typedef ap_fixed<18,8> act4_table_t;
typedef ap_fixed<8,4,AP_RND,AP_SAT_ZERO,0> fc5_accum_t;
typedef ap_fixed<7,6,AP_RND_INF,AP_SAT_SYM,0> layer6_t;
typedef ap_fixed<6,6,AP_RND_MIN_INF,AP_WRAP,3> fc5_weight_t;
typedef ap_fixed<8,3,AP_RND_CONV,AP_WRAP,3> fc5_bias_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<15,3,AP_TRN_ZERO,AP_SAT_ZERO,0> act6_table_t;
typedef ap_fixed<10,3,AP_TRN,AP_WRAP,2> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
