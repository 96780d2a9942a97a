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
typedef nnet::array<ap_fixed<16,6>, 1*1> input_t;
typedef ap_fixed<17,8> qconv1_accum_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> qconv1_result_t;
typedef ap_int<2> weight2_t;
typedef ap_int<2> bias2_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> layer15_t;
typedef ap_fixed<16,6> separable2_depthwise_accum_t;
typedef nnet::array<ap_fixed<14,5,AP_RND_CONV,AP_WRAP,0>, 2*1> layer12_t;
typedef ap_fixed<16,6> separable2_depthwise_weight_t;
typedef ap_uint<1> bias12_t;
typedef ap_fixed<16,6> separable2_pointwise_accum_t;
typedef nnet::array<ap_fixed<10,6,AP_RND_MIN_INF,AP_SAT,0>, 2*1> layer13_t;
typedef ap_fixed<16,6> separable2_pointwise_weight_t;
typedef ap_fixed<16,6> separable2_pointwise_bias_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> layer5_t;
typedef ap_fixed<18,8> separable2_linear_table_t;
typedef ap_fixed<16,6> maxpool3_accum_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> layer6_t;
typedef ap_fixed<16,6> qconv4_accum_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> qconv4_result_t;
typedef ap_fixed<5,3> weight7_t;
typedef ap_fixed<6,2> bias7_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> norm5_result_t;
typedef ap_fixed<16,6> norm5_scale_t;
typedef ap_fixed<16,6> norm5_bias_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> avg6_result_t;
typedef ap_fixed<16,6> gavg7_accum_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
