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
typedef ap_fixed<10,4,AP_RND_MIN_INF,AP_SAT,0> input_t;
typedef ap_fixed<13,3,AP_TRN,AP_SAT_SYM,0> fc1_accum_t;
typedef ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT_SYM,0> layer2_t;
typedef ap_ufixed<6,1,AP_RND,AP_SAT,0> fc1_weight_t;
typedef ap_fixed<9,0,AP_RND_MIN_INF,AP_SAT_SYM,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<12,4,AP_TRN_ZERO,AP_SAT_ZERO,0> fc1_preact_t;
typedef ap_fixed<10,4,AP_RND,AP_SAT_SYM,0> act2_param_t;
typedef ap_fixed<13,4,AP_TRN_ZERO,AP_SAT,0> fc3_accum_t;
typedef ap_fixed<10,4,AP_RND_INF,AP_SAT_SYM,0> layer4_t;
typedef ap_fixed<9,2,AP_RND_MIN_INF,AP_WRAP,2> fc3_weight_t;
typedef ap_fixed<9,2,AP_RND_ZERO,AP_SAT_ZERO,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<12,3,AP_TRN_ZERO,AP_SAT_SYM,0> fc3_preact_t;
typedef ap_fixed<8,5,AP_RND,AP_SAT,0> act4_table_t;
typedef ap_fixed<7,3,AP_RND,AP_WRAP,0> fc5_accum_t;
typedef ap_int<2> layer6_t;
typedef ap_fixed<7,2,AP_RND_INF,AP_SAT,0> fc5_weight_t;
typedef ap_fixed<5,2,AP_RND_ZERO,AP_WRAP,3> fc5_bias_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<9,3,AP_RND_ZERO,AP_SAT_SYM,0> fc5_preact_t;
typedef ap_fixed<16,5,AP_RND_ZERO,AP_SAT,0> fc7_accum_t;
typedef ap_fixed<5,3,AP_RND_INF,AP_SAT_ZERO,0> layer8_t;
typedef ap_fixed<8,3,AP_RND_INF,AP_SAT,0> fc7_weight_t;
typedef ap_fixed<8,1,AP_RND_INF,AP_WRAP,0> fc7_bias_t;
typedef ap_uint<1> layer8_index;
typedef ap_fixed<5,3,AP_RND_INF,AP_SAT,0> fc7_preact_t;
typedef ap_ufixed<7,0> slope9_t;
typedef ap_ufixed<2,0> shift9_t;
typedef ap_fixed<10,5,AP_RND_MIN_INF,AP_SAT_ZERO,0> fc9_accum_t;
typedef ap_ufixed<12,1,AP_TRN_ZERO,AP_SAT_ZERO,0> layer10_t;
typedef ap_fixed<7,2,AP_RND_ZERO,AP_SAT_SYM,0> fc9_weight_t;
typedef ap_fixed<7,3,AP_RND,AP_SAT,0> fc9_bias_t;
typedef ap_uint<1> layer10_index;
typedef ap_fixed<9,4,AP_RND_INF,AP_SAT_SYM,0> fc9_preact_t;
typedef ap_ufixed<15,2,AP_RND_MIN_INF,AP_SAT,0> act10_table_t;
typedef ap_fixed<16,3,AP_RND_INF,AP_SAT_SYM,0> fc11_accum_t;
typedef ap_fixed<7,3,AP_TRN,AP_SAT_SYM,0> result_t;
typedef ap_ufixed<6,0,AP_TRN_ZERO,AP_WRAP,2> fc11_weight_t;
typedef ap_fixed<6,4,AP_RND_CONV,AP_WRAP,0> fc11_bias_t;
typedef ap_uint<1> layer12_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
