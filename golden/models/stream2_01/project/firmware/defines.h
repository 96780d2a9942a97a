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
typedef nnet::array<ap_fixed<14,7,AP_RND_ZERO,AP_SAT,0>, 1*1> input_t;
typedef ap_fixed<31,17> separable1_depthwise_accum_t;
typedef nnet::array<ap_fixed<31,17>, 1*1> separable1_depthwise_result_t;
typedef ap_fixed<14,7,AP_RND_ZERO,AP_SAT,0> separable1_depthwise_weight_t;
typedef ap_uint<1> bias15_t;
typedef ap_fixed<20,7,AP_TRN_ZERO,AP_SAT,0> separable1_pointwise_accum_t;
typedef nnet::array<ap_fixed<10,6,AP_TRN_ZERO,AP_SAT_SYM,0>, 4*1> layer16_t;
typedef ap_fixed<6,3> separable1_pointwise_weight_t;
typedef ap_uint<1> bias16_t;
typedef nnet::array<ap_fixed<14,7,AP_RND_ZERO,AP_SAT,0>, 4*1> layer3_t;
typedef ap_fixed<18,8> separable1_linear_table_t;
typedef ap_fixed<14,7,AP_RND_ZERO,AP_SAT,0> maxpool2_accum_t;
typedef nnet::array<ap_fixed<14,7,AP_RND_ZERO,AP_SAT,0>, 4*1> layer4_t;
typedef ap_fixed<31,17> conv3_accum_t;
typedef nnet::array<ap_fixed<31,17>, 1*1> conv3_result_t;
typedef ap_fixed<14,7,AP_RND_ZERO,AP_SAT,0> conv3_weight_t;
typedef ap_fixed<14,7,AP_RND_ZERO,AP_SAT,0> conv3_bias_t;
typedef nnet::array<ap_fixed<14,7,AP_RND_ZERO,AP_SAT,0>, 4*1> layer22_t;
typedef nnet::array<ap_fixed<32,18>, 4*1> add4_result_t;
typedef nnet::array<ap_fixed<32,18>, 1*1> layer21_t;
typedef ap_fixed<49,28> separable5_depthwise_accum_t;
typedef nnet::array<ap_fixed<49,28>, 1*1> separable5_depthwise_result_t;
typedef ap_fixed<14,7,AP_RND_ZERO,AP_SAT,0> separable5_depthwise_weight_t;
typedef ap_uint<1> bias17_t;
typedef ap_fixed<18,8,AP_RND_MIN_INF,AP_SAT,0> separable5_pointwise_accum_t;
typedef nnet::array<ap_fixed<64,36>, 4*1> separable5_pointwise_result_t;
typedef ap_fixed<14,7,AP_RND_ZERO,AP_SAT,0> separable5_pointwise_weight_t;
typedef ap_fixed<14,7,AP_RND_ZERO,AP_SAT,0> separable5_pointwise_bias_t;
typedef nnet::array<ap_fixed<7,3>, 4*1> layer11_t;
typedef ap_fixed<35,19> dense9_accum_t;
typedef nnet::array<ap_fixed<35,19>, 8*1> result_t;
typedef ap_fixed<14,7,AP_RND_ZERO,AP_SAT,0> dense9_weight_t;
typedef ap_fixed<14,7,AP_RND_ZERO,AP_SAT,0> dense9_bias_t;
typedef ap_uint<1> layer13_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
