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
typedef nnet::array<ap_fixed<15,5,AP_RND,AP_SAT,0>, 1*1> input_t;
typedef nnet::array<ap_fixed<15,5,AP_RND,AP_SAT,0>, 1*1> layer8_t;
typedef ap_fixed<33,13> conv1_accum_t;
typedef nnet::array<ap_fixed<33,13>, 3*1> conv1_result_t;
typedef ap_fixed<15,5,AP_RND,AP_SAT,0> conv1_weight_t;
typedef ap_fixed<15,5,AP_RND,AP_SAT,0> conv1_bias_t;
typedef nnet::array<ap_fixed<33,13>, 3*1> layer3_t;
typedef nnet::array<ap_fixed<33,13>, 6*1> layer4_t;
typedef ap_fixed<15,5,AP_RND,AP_SAT,0> gavg4_accum_t;
typedef nnet::array<ap_fixed<15,5,AP_RND,AP_SAT,0>, 6*1> layer5_t;
typedef ap_fixed<34,14> dense5_accum_t;
typedef nnet::array<ap_fixed<34,14>, 4*1> result_t;
typedef ap_fixed<15,5,AP_RND,AP_SAT,0> dense5_weight_t;
typedef ap_fixed<15,5,AP_RND,AP_SAT,0> dense5_bias_t;
typedef ap_uint<1> layer6_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
