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
typedef nnet::array<ap_fixed<12,4,AP_RND_ZERO,AP_SAT_ZERO,0>, 1*1> input_t;
typedef nnet::array<ap_fixed<12,4,AP_RND_ZERO,AP_SAT_ZERO,0>, 1*1> layer10_t;
typedef ap_fixed<14,7> conv1_accum_t;
typedef nnet::array<ap_fixed<14,7>, 4*1> conv1_result_t;
typedef ap_fixed<12,4,AP_RND_ZERO,AP_SAT_ZERO,0> Conv2D_weight_t;
typedef ap_fixed<11,2,AP_RND_MIN_INF,AP_WRAP,1> Conv2D_bias_t;
typedef nnet::array<ap_fixed<14,7>, 4*1> layer3_t;
typedef nnet::array<ap_fixed<14,7>, 6*1> layer4_t;
typedef ap_fixed<14,7> conv4_accum_t;
typedef nnet::array<ap_fixed<14,7>, 4*1> conv4_result_t;
typedef ap_fixed<16,8,AP_RND,AP_SAT,0> conv4_relu_table_t;
typedef nnet::array<ap_fixed<12,4,AP_RND_ZERO,AP_SAT_ZERO,0>, 4*1> layer6_t;
typedef ap_fixed<14,7> depthwise5_accum_t;
typedef nnet::array<ap_fixed<14,7>, 4*1> depthwise5_result_t;
typedef ap_fixed<12,4,AP_RND_ZERO,AP_SAT_ZERO,0> DepthwiseConv2D_weight_t;
typedef ap_fixed<12,4,AP_RND_ZERO,AP_SAT_ZERO,0> DepthwiseConv2D_bias_t;
typedef ap_fixed<14,7> dense7_accum_t;
typedef nnet::array<ap_fixed<14,7>, 6*1> result_t;
typedef ap_fixed<12,4,AP_RND_ZERO,AP_SAT_ZERO,0> Dense_weight_t;
typedef ap_fixed<12,4,AP_RND_ZERO,AP_SAT_ZERO,0> Dense_bias_t;
typedef ap_uint<1> layer9_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
