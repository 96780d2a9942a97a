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
typedef nnet::array<ap_fixed<11,3,AP_RND_CONV,AP_SAT_SYM,0>, 8*1> input_t;
typedef ap_fixed<9,5,AP_RND_ZERO,AP_SAT,0> fc1_accum_t;
typedef nnet::array<ap_fixed<12,3,AP_RND_INF,AP_SAT_ZERO,0>, 12*1> layer2_t;
typedef ap_fixed<5,1,AP_RND_MIN_INF,AP_SAT_ZERO,0> fc1_weight_t;
typedef ap_fixed<8,3,AP_RND,AP_WRAP,1> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_uint<1> sign2_quantizer_precision;
typedef nnet::array<ap_uint<1>, 12*1> layer3_t;
typedef ap_fixed<18,8> sign2_table_t;
typedef ap_fixed<14,3,AP_RND,AP_SAT,0> fc3_accum_t;
typedef nnet::array<ap_fixed<7,5,AP_RND_CONV,AP_SAT_SYM,0>, 11*1> layer4_t;
typedef ap_fixed<9,3,AP_TRN_ZERO,AP_SAT_ZERO,0> fc3_weight_t;
typedef ap_fixed<11,1,AP_TRN,AP_SAT,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef nnet::array<ap_fixed<10,3,AP_TRN_ZERO,AP_SAT,0>, 11*1> layer5_t;
typedef ap_fixed<10,2,AP_RND_INF,AP_WRAP,0> act4_param_t;
typedef ap_fixed<18,8> act4_table_t;
typedef ap_fixed<11,4,AP_TRN,AP_SAT_SYM,0> fc5_accum_t;
typedef nnet::array<ap_fixed<5,6,AP_RND_CONV,AP_SAT,0>, 12*1> layer6_t;
typedef ap_int<2> weight6_t;
typedef ap_fixed<10,2,AP_TRN_ZERO,AP_SAT,0> fc5_bias_t;
typedef ap_uint<1> layer6_index;
typedef nnet::array<ap_fixed<7,2,AP_TRN_ZERO,AP_SAT,0>, 12*1> result_t;
typedef ap_fixed<18,8> act6_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
