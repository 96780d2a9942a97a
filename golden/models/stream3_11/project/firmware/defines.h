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
typedef nnet::array<ap_fixed<14,4,AP_RND,AP_SAT_ZERO,0>, 2*1> input_t;
typedef ap_fixed<15,3,AP_RND_ZERO,AP_SAT,0> depthwise1_accum_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> layer2_t;
typedef ap_fixed<4,1> DepthwiseConv1D_weight_t;
typedef ap_fixed<14,4,AP_RND,AP_SAT_ZERO,0> model_default_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> layer11_t;
typedef ap_fixed<16,8,AP_RND_INF,AP_SAT,0> depthwise2_accum_t;
typedef nnet::array<ap_fixed<23,10>, 2*1> depthwise2_result_t;
typedef nnet::array<ap_fixed<14,4,AP_RND,AP_SAT_ZERO,0>, 2*1> layer4_t;
typedef ap_fixed<18,8> depthwise2_relu_table_t;
typedef nnet::array<ap_fixed<15,5>, 2*1> layer5_t;
typedef nnet::array<ap_int<6>, 2*1> layer6_t;
typedef nnet::array<ap_int<6>, 12*1> layer7_t;
typedef nnet::array<ap_fixed<14,4,AP_RND,AP_SAT_ZERO,0>, 12*1> layer8_t;
typedef nnet::array<ap_fixed<14,4,AP_RND,AP_SAT_ZERO,0>, 12*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
