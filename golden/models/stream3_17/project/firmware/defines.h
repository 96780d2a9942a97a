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
typedef nnet::array<ap_fixed<16,5,AP_TRN_ZERO,AP_SAT_ZERO,0>, 1*1> input_t;
typedef ap_fixed<19,6> depthwise1_accum_t;
typedef nnet::array<ap_fixed<19,6>, 1*1> depthwise1_result_t;
typedef ap_fixed<7,3> weight_default_t;
typedef ap_fixed<16,5,AP_TRN_ZERO,AP_SAT_ZERO,0> model_default_t;
typedef ap_fixed<14,4,AP_RND_CONV,AP_SAT_ZERO,0> depthwise1_tanh_table_t;
typedef nnet::array<ap_fixed<16,5,AP_TRN_ZERO,AP_SAT_ZERO,0>, 1*1> layer3_t;
typedef nnet::array<ap_fixed<16,5,AP_TRN_ZERO,AP_SAT_ZERO,0>, 1*1> layer9_t;
typedef ap_fixed<19,6> conv2_accum_t;
typedef nnet::array<ap_fixed<19,6>, 3*1> conv2_result_t;
typedef nnet::array<ap_fixed<14,4,AP_RND_CONV,AP_SAT,0>, 3*1> layer5_t;
typedef ap_fixed<18,8> conv2_relu_table_t;
typedef ap_fixed<14,4,AP_RND_CONV,AP_SAT,0> maxpool3_accum_t;
typedef nnet::array<ap_fixed<14,4,AP_RND_CONV,AP_SAT,0>, 3*1> layer6_t;
typedef nnet::array<ap_fixed<14,4,AP_RND_CONV,AP_SAT,0>, 2*1> layer7_t;
typedef ap_fixed<16,5,AP_TRN_ZERO,AP_SAT_ZERO,0> accum_default_t;
typedef nnet::array<ap_fixed<16,5,AP_TRN_ZERO,AP_SAT_ZERO,0>, 2*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
