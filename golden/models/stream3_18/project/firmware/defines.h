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
typedef nnet::array<ap_fixed<15,4,AP_RND_ZERO,AP_SAT_ZERO,0>, 3*1> input_t;
typedef ap_fixed<15,4,AP_RND_ZERO,AP_SAT_ZERO,0> model_default_t;
typedef nnet::array<ap_fixed<33,11>, 3*1> conv1_result_t;
typedef ap_fixed<15,4,AP_RND_ZERO,AP_SAT_ZERO,0> Conv2D_weight_t;
typedef nnet::array<ap_fixed<33,11>, 3*1> layer10_t;
typedef ap_fixed<19,6,AP_RND_MIN_INF,AP_SAT_ZERO,0> conv2_accum_t;
typedef nnet::array<ap_fixed<46,19>, 3*1> conv2_result_t;
typedef ap_fixed<8,3,AP_TRN_ZERO,AP_SAT,0> conv2_weight_t;
typedef nnet::array<ap_fixed<15,4,AP_RND_ZERO,AP_SAT_ZERO,0>, 3*1> layer4_t;
typedef nnet::array<ap_fixed<15,4,AP_RND_ZERO,AP_SAT_ZERO,0>, 3*1> layer5_t;
typedef nnet::array<ap_fixed<33,11>, 3*1> conv5_result_t;
typedef ap_uint<1> bias6_t;
typedef ap_fixed<11,3> conv6_accum_t;
typedef nnet::array<ap_fixed<53,20>, 4*1> conv6_result_t;
typedef ap_fixed<15,4,AP_RND_ZERO,AP_SAT_ZERO,0> conv6_weight_t;
typedef ap_fixed<9,3,AP_TRN,AP_SAT_SYM,0> conv6_bias_t;
typedef nnet::array<ap_fixed<15,4,AP_RND_ZERO,AP_SAT_ZERO,0>, 4*1> result_t;
typedef ap_fixed<18,8> conv6_tanh_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
