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
typedef nnet::array<ap_int<5>, 4*1> input_t;
typedef ap_int<8> fc1_accum_t;
typedef nnet::array<ap_int<7>, 5*1> layer2_t;
typedef ap_int<6> fc1_weight_t;
typedef ap_int<5> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef nnet::array<ap_fixed<6,2,AP_RND_ZERO,AP_SAT_SYM,0>, 5*1> layer3_t;
typedef ap_ufixed<16,0> slope3_t;
typedef ap_ufixed<2,0> shift3_t;
typedef ap_fixed<18,8> act2_table_t;
typedef ap_fixed<16,8> fc3_accum_t;
typedef nnet::array<ap_fixed<16,8>, 4*1> fc3_result_t;
typedef ap_fixed<6,2,AP_TRN,AP_SAT_ZERO,0> fc3_weight_t;
typedef ap_fixed<6,2,AP_RND_MIN_INF,AP_SAT,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT_SYM,0> act4_table_t;
typedef nnet::array<ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0>, 4*1> layer5_t;
typedef nnet::array<ap_fixed<16,5>, 4*1> result_t;
typedef ap_ufixed<7,1,AP_RND_CONV,AP_SAT_SYM,0> bn5_scale_t;
typedef ap_fixed<7,1,AP_RND_ZERO,AP_SAT_ZERO,0> bn5_bias_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
