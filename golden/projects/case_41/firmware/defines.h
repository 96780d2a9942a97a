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

namespace trigger {

// hls-fpga-machine-learning insert numbers

// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<9,3,AP_RND,AP_SAT_SYM,0> input_t;
typedef ap_fixed<14,3,AP_RND_CONV,AP_SAT,0> fc1_accum_t;
typedef ap_fixed<12,5,AP_RND_INF,AP_SAT_ZERO,0> layer2_t;
typedef ap_fixed<10,4,AP_RND_INF,AP_SAT_ZERO,0> fc1_weight_t;
typedef ap_fixed<12,1,AP_RND_MIN_INF,AP_SAT_ZERO,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,6> model_default_t;
typedef ap_int<2> layer8_t;
typedef ap_fixed<12,5,AP_RND_INF,AP_SAT_ZERO,0> threshold_hi_8_t;
typedef ap_fixed<12,5,AP_RND_INF,AP_SAT_ZERO,0> threshold_lo_8_t;
typedef ap_int<5> layer5_accum_t;
typedef ap_int<5> layer5_t;
typedef ap_int<2> weight5_t;
typedef ap_int<2> bias5_t;
typedef ap_uint<1> layer5_index;
typedef ap_ufixed<9,3,AP_RND,AP_SAT_SYM,0> layer6_t;
typedef ap_ufixed<7,2,AP_TRN_ZERO,AP_SAT_ZERO,0> act5_param_t;
typedef ap_fixed<18,8> act5_table_t;
typedef ap_fixed<14,4,AP_TRN,AP_SAT,0> fc6_accum_t;
typedef ap_fixed<10,4,AP_RND,AP_SAT_ZERO,0> result_t;
typedef ap_fixed<6,2,AP_RND_ZERO,AP_SAT,0> fc6_weight_t;
typedef ap_fixed<5,4,AP_TRN_ZERO,AP_SAT_SYM,0> fc6_bias_t;
typedef ap_uint<1> layer7_index;

// hls-fpga-machine-learning insert emulator-defines

}

#endif
