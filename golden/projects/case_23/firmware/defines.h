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
typedef ap_uint<5> input_t;
typedef ap_int<10> fc1_accum_t;
typedef ap_int<6> layer2_t;
typedef ap_int<6> fc1_weight_t;
typedef ap_int<5> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_ufixed<7,0> act2_slope_prec;
typedef ap_fixed<7,2,AP_RND,AP_SAT_SYM,0> layer3_t;
typedef ap_ufixed<7,0> slope3_t;
typedef ap_ufixed<2,0> shift3_t;
typedef ap_fixed<18,8> act2_table_t;
typedef ap_fixed<17,9> fc3_accum_t;
typedef ap_fixed<17,9> fc3_result_t;
typedef ap_fixed<6,3,AP_RND_ZERO,AP_SAT_SYM,0> fc3_weight_t;
typedef ap_fixed<6,2,AP_RND_ZERO,AP_SAT_SYM,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<5,3,AP_RND_MIN_INF,AP_SAT,0> layer5_t;
typedef ap_fixed<7,1,AP_RND_CONV,AP_WRAP,2> act4_param_t;
typedef ap_fixed<18,8> act4_table_t;
typedef ap_fixed<14,6> result_t;
typedef ap_fixed<8,2,AP_TRN_ZERO,AP_SAT_ZERO,0> bn5_scale_t;
typedef ap_fixed<8,3,AP_RND,AP_SAT_ZERO,0> bn5_bias_t;

// hls-fpga-machine-learning insert emulator-defines

}

#endif
