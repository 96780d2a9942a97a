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
typedef ap_fixed<5,3,AP_TRN_ZERO,AP_SAT,0> input_t;
typedef ap_fixed<15,4,AP_RND_INF,AP_WRAP_SM,1> fc1_accum_t;
typedef ap_fixed<12,4,AP_RND_INF,AP_WRAP_SM,0> layer2_t;
typedef ap_fixed<12,2,AP_TRN_ZERO,AP_WRAP,0> fc1_weight_t;
typedef ap_fixed<12,4,AP_TRN_ZERO,AP_SAT_SYM,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_uint<1> sign2_quantizer_precision;
typedef ap_uint<1> layer3_t;
typedef ap_fixed<18,8> sign2_table_t;
typedef ap_fixed<11,4,AP_TRN,AP_WRAP,1> fc3_accum_t;
typedef ap_fixed<8,4,AP_RND_MIN_INF,AP_SAT_SYM,0> layer4_t;
typedef ap_fixed<11,4,AP_RND_ZERO,AP_SAT_ZERO,0> fc3_weight_t;
typedef ap_fixed<6,2,AP_RND_MIN_INF,AP_WRAP,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<7,4,AP_TRN,AP_SAT_ZERO,0> layer5_t;
typedef ap_fixed<9,1,AP_RND,AP_WRAP,0> act4_param_t;
typedef ap_fixed<18,8> act4_table_t;
typedef ap_fixed<15,5,AP_RND,AP_SAT_ZERO,0> fc5_accum_t;
typedef ap_fixed<5,6,AP_RND_ZERO,AP_SAT_SYM,0> layer6_t;
typedef ap_int<2> weight6_t;
typedef ap_uint<1> bias6_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<11,3,AP_TRN,AP_SAT,0> result_t;
typedef ap_fixed<18,8> act6_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
