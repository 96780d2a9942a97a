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
typedef ap_fixed<6,5,AP_TRN_ZERO,AP_SAT,0> input_t;
typedef ap_fixed<16,3,AP_RND_MIN_INF,AP_SAT_SYM,0> fc1_accum_t;
typedef ap_fixed<5,3,AP_RND_CONV,AP_SAT_SYM,0> layer2_t;
typedef ap_fixed<11,2,AP_RND,AP_SAT,0> fc1_weight_t;
typedef ap_fixed<12,2,AP_RND_MIN_INF,AP_WRAP,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<7,5,AP_RND_INF,AP_SAT_SYM,0> fc1_preact_t;
typedef ap_fixed<12,2,AP_RND_INF,AP_SAT,0> act2_param_t;
typedef ap_fixed<16,3,AP_RND_INF,AP_SAT,0> fc3_accum_t;
typedef ap_ufixed<5,1,AP_TRN_ZERO,AP_SAT,0> layer4_t;
typedef ap_fixed<6,2,AP_TRN_ZERO,AP_WRAP,0> fc3_weight_t;
typedef ap_fixed<5,0,AP_RND_CONV,AP_WRAP,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<6,3,AP_RND_ZERO,AP_SAT_SYM,0> fc3_preact_t;
typedef ap_ufixed<10,0,AP_RND_MIN_INF,AP_WRAP,1> act4_param_t;
typedef ap_fixed<9,5,AP_RND_CONV,AP_WRAP,0> fc5_accum_t;
typedef ap_fixed<6,3,AP_RND,AP_SAT_SYM,0> layer6_t;
typedef ap_fixed<5,3,AP_RND_MIN_INF,AP_SAT_ZERO,0> fc5_weight_t;
typedef ap_fixed<11,2,AP_RND_MIN_INF,AP_SAT_SYM,0> fc5_bias_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<9,3,AP_RND_MIN_INF,AP_WRAP,0> fc5_preact_t;
typedef ap_fixed<17,5,AP_TRN,AP_SAT_SYM,0> act6_table_t;
typedef ap_ufixed<12,0,AP_RND,AP_WRAP,2> act6_param_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
