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
typedef nnet::array<ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM,0>, 1*1> input_t;
typedef ap_fixed<21,8> qconv1_accum_t;
typedef nnet::array<ap_fixed<21,8>, 2*1> qconv1_result_t;
typedef ap_int<2> weight2_t;
typedef ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM,0> qconv1_bias_t;
typedef ap_fixed<21,8> qconv2_accum_t;
typedef nnet::array<ap_fixed<10,3,AP_TRN,AP_SAT_SYM,0>, 3*1> layer4_t;
typedef ap_fixed<8,3> weight4_t;
typedef ap_fixed<4,2> bias4_t;
typedef nnet::array<ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM,0>, 3*1> layer5_t;
typedef ap_fixed<18,8> qconv2_linear_table_t;
typedef ap_fixed<21,8> separable3_depthwise_accum_t;
typedef nnet::array<ap_fixed<21,8>, 3*1> separable3_depthwise_result_t;
typedef ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM,0> separable3_depthwise_weight_t;
typedef ap_uint<1> bias16_t;
typedef ap_fixed<21,8> separable3_pointwise_accum_t;
typedef nnet::array<ap_fixed<21,8>, 3*1> separable3_pointwise_result_t;
typedef ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM,0> separable3_pointwise_weight_t;
typedef ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM,0> separable3_pointwise_bias_t;
typedef nnet::array<ap_fixed<21,8>, 3*1> mul4_result_t;
typedef ap_fixed<21,8> separable5_depthwise_accum_t;
typedef nnet::array<ap_fixed<21,8>, 3*1> separable5_depthwise_result_t;
typedef ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM,0> separable5_depthwise_weight_t;
typedef ap_uint<1> bias18_t;
typedef ap_fixed<21,8> separable5_pointwise_accum_t;
typedef nnet::array<ap_fixed<21,8>, 3*1> separable5_pointwise_result_t;
typedef ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM,0> separable5_pointwise_weight_t;
typedef ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM,0> separable5_pointwise_bias_t;
typedef nnet::array<ap_fixed<15,5>, 3*1> layer10_t;
typedef ap_fixed<18,8> separable5_tanh_table_t;
typedef nnet::array<ap_fixed<11,4>, 3*1> layer11_t;
typedef nnet::array<ap_fixed<11,4>, 1*1> layer12_t;
typedef ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM,0> gavg8_accum_t;
typedef nnet::array<ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM,0>, 1*1> layer13_t;
typedef ap_fixed<21,8> dense9_accum_t;
typedef nnet::array<ap_fixed<11,5>, 6*1> layer14_t;
typedef ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM,0> dense9_weight_t;
typedef ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_SYM,0> dense9_bias_t;
typedef ap_uint<1> layer14_index;
typedef ap_fixed<13,3,AP_RND_MIN_INF,AP_SAT_ZERO,0> dense9_linear_table_t;
typedef nnet::array<ap_fixed<14,4>, 6*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
