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
typedef ap_fixed<12,3,AP_RND_ZERO,AP_SAT,0> input_t;
typedef ap_fixed<11,3,AP_RND,AP_SAT_SYM,0> fc1_accum_t;
typedef ap_fixed<6,5,AP_TRN_ZERO,AP_SAT,0> layer2_t;
typedef ap_fixed<10,1,AP_RND_MIN_INF,AP_SAT,0> fc1_weight_t;
typedef ap_fixed<6,2,AP_RND,AP_SAT_ZERO,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,3,AP_RND_ZERO,AP_SAT,0> fc2_accum_t;
typedef ap_fixed<7,4,AP_RND_MIN_INF,AP_WRAP,0> layer3_t;
typedef ap_fixed<6,3,AP_TRN,AP_SAT_ZERO,0> fc2_weight_t;
typedef ap_fixed<10,1,AP_TRN,AP_SAT_SYM,0> fc2_bias_t;
typedef ap_uint<1> layer3_index;
typedef ap_fixed<8,5,AP_RND_ZERO,AP_WRAP,3> fc2_preact_t;
typedef ap_ufixed<9,2,AP_RND_MIN_INF,AP_WRAP,2> fc4_accum_t;
typedef ap_ufixed<8,1,AP_RND_MIN_INF,AP_SAT_SYM,0> layer5_t;
typedef ap_fixed<12,1,AP_TRN,AP_SAT,0> fc4_weight_t;
typedef ap_uint<1> bias5_t;
typedef ap_uint<1> layer5_index;
typedef ap_fixed<9,4,AP_RND_INF,AP_SAT,0> fc4_preact_t;
typedef ap_fixed<9,3,AP_RND_ZERO,AP_SAT_SYM,0> act5_table_t;
typedef ap_fixed<16,2,AP_RND_INF,AP_SAT,0> fc6_accum_t;
typedef ap_fixed<12,2,AP_RND_MIN_INF,AP_SAT_SYM,0> layer7_t;
typedef ap_fixed<10,2,AP_RND_CONV,AP_SAT_ZERO,0> fc6_weight_t;
typedef ap_fixed<5,3,AP_TRN,AP_WRAP,1> fc6_bias_t;
typedef ap_uint<1> layer7_index;
typedef ap_fixed<8,2,AP_TRN,AP_SAT_SYM,0> fc6_preact_t;
typedef ap_fixed<12,5,AP_TRN,AP_SAT_ZERO,0> act7_table_t;
typedef ap_fixed<9,2,AP_RND_CONV,AP_SAT_ZERO,0> fc8_accum_t;
typedef ap_ufixed<7,0,AP_RND_MIN_INF,AP_WRAP,3> layer9_t;
typedef ap_fixed<6,4,AP_RND_ZERO,AP_SAT_ZERO,0> fc8_weight_t;
typedef ap_fixed<7,2,AP_RND,AP_WRAP,0> fc8_bias_t;
typedef ap_uint<1> layer9_index;
typedef ap_fixed<10,4,AP_RND_ZERO,AP_WRAP,1> fc8_preact_t;
typedef ap_fixed<18,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> act9_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
