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
typedef nnet::array<ap_fixed<16,4>, 2*1> input_t;
typedef nnet::array<ap_fixed<16,4>, 2*1> layer8_t;
typedef ap_fixed<11,3,AP_RND_INF,AP_SAT,0> conv1_accum_t;
typedef nnet::array<ap_fixed<11,4,AP_RND_CONV,AP_SAT,0>, 4*1> layer2_t;
typedef ap_fixed<16,7,AP_RND_INF,AP_SAT_ZERO,0> Conv1D_default_t;
typedef nnet::array<ap_fixed<16,4>, 4*1> layer3_t;
typedef ap_fixed<18,8> conv1_tanh_table_t;
typedef nnet::array<ap_fixed<16,7,AP_RND_INF,AP_SAT_ZERO,0>, 4*1> layer4_t;
typedef ap_uint<1> bias4_t;
typedef nnet::array<ap_fixed<16,7,AP_RND_INF,AP_SAT_ZERO,0>, 4*1> layer9_t;
typedef ap_fixed<34,13> depthwise3_accum_t;
typedef nnet::array<ap_fixed<34,13>, 4*1> depthwise3_result_t;
typedef ap_fixed<16,4> DepthwiseConv1D_weight_t;
typedef ap_fixed<16,4> DepthwiseConv1D_bias_t;
typedef nnet::array<ap_fixed<16,6>, 4*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
