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
typedef nnet::array<ap_fixed<15,4,AP_RND_CONV,AP_SAT,0>, 3*1> input_t;
typedef nnet::array<ap_fixed<15,4,AP_RND_CONV,AP_SAT,0>, 3*1> layer9_t;
typedef ap_fixed<33,11> depthwise1_accum_t;
typedef nnet::array<ap_fixed<33,11>, 3*1> depthwise1_result_t;
typedef ap_fixed<15,4,AP_RND_CONV,AP_SAT,0> depthwise1_weight_t;
typedef ap_fixed<15,4,AP_RND_CONV,AP_SAT,0> depthwise1_bias_t;
typedef nnet::array<ap_fixed<33,11>, 3*1> layer3_t;
typedef nnet::array<ap_fixed<33,11>, 3*1> layer10_t;
typedef ap_fixed<16,5,AP_RND_ZERO,AP_WRAP,0> conv3_accum_t;
typedef nnet::array<ap_fixed<13,6>, 2*1> layer4_t;
typedef ap_fixed<5,1> conv3_weight_t;
typedef ap_int<3> conv3_bias_t;
typedef nnet::array<ap_fixed<13,6>, 2*1> layer5_t;
typedef nnet::array<ap_fixed<13,6>, 2*1> layer11_t;
typedef ap_fixed<15,4,AP_RND_CONV,AP_SAT,0> model_default_t;
typedef nnet::array<ap_fixed<26,14>, 2*1> conv5_result_t;
typedef ap_fixed<7,2> conv5_weight_t;
typedef ap_fixed<15,4,AP_RND_CONV,AP_SAT,0> conv5_bias_t;
typedef nnet::array<ap_fixed<11,6,AP_RND_MIN_INF,AP_SAT,0>, 2*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
