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
typedef nnet::array<ap_fixed<10,-3,AP_TRN,AP_SAT_SYM,0>, 3*1> input_t;
typedef ap_fixed<7,-5,AP_RND_MIN_INF,AP_SAT,0> fc1_accum_t;
typedef nnet::array<ap_fixed<7,-3,AP_RND_CONV,AP_SAT_ZERO,0>, 9*1> layer2_t;
typedef ap_fixed<12,0> fc1_weight_t;
typedef ap_fixed<5,-6,AP_TRN_ZERO,AP_WRAP,2> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef nnet::array<ap_fixed<8,-5,AP_RND_ZERO,AP_WRAP,0>, 9*1> layer3_t;
typedef ap_fixed<18,8> act2_table_t;
typedef ap_fixed<11,14,AP_RND_ZERO,AP_SAT_SYM,0> fc3_accum_t;
typedef nnet::array<ap_fixed<5,16,AP_RND_MIN_INF,AP_SAT_SYM,0>, 5*1> layer4_t;
typedef ap_fixed<11,19,AP_TRN,AP_WRAP,3> fc3_weight_t;
typedef ap_fixed<5,13,AP_RND_ZERO,AP_SAT_ZERO,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef nnet::array<ap_ufixed<7,13,AP_TRN,AP_SAT,0>, 5*1> layer5_t;
typedef ap_fixed<18,8> act4_table_t;
typedef ap_fixed<20,8> fc5_accum_t;
typedef nnet::array<ap_fixed<20,8>, 4*1> result_t;
typedef ap_fixed<9,-9,AP_RND_MIN_INF,AP_SAT,0> fc5_weight_t;
typedef ap_uint<1> bias6_t;
typedef ap_uint<1> layer6_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
