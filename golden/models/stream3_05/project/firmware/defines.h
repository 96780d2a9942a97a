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
typedef nnet::array<ap_fixed<16,6>, 3*1> input_t;
typedef nnet::array<ap_fixed<16,6>, 3*1> layer10_t;
typedef ap_fixed<12,6> conv1_accum_t;
typedef nnet::array<ap_fixed<12,3,AP_RND,AP_SAT,0>, 2*1> layer2_t;
typedef ap_fixed<16,6> conv1_weight_t;
typedef ap_fixed<16,6> conv1_bias_t;
typedef nnet::array<ap_fixed<12,3,AP_RND,AP_SAT,0>, 10*1> layer3_t;
typedef ap_fixed<33,14> conv3_accum_t;
typedef nnet::array<ap_fixed<33,14>, 3*1> conv3_result_t;
typedef ap_fixed<16,6> conv3_weight_t;
typedef ap_fixed<16,6> conv3_bias_t;
typedef nnet::array<ap_fixed<33,14>, 3*1> layer11_t;
typedef ap_fixed<53,24> conv4_accum_t;
typedef nnet::array<ap_fixed<53,24>, 3*1> conv4_result_t;
typedef ap_fixed<16,6> conv4_weight_t;
typedef ap_fixed<16,6> conv4_bias_t;
typedef nnet::array<ap_fixed<54,25>, 3*1> sub5_result_t;
typedef ap_fixed<10,4,AP_RND_INF,AP_SAT,0> gavg6_accum_t;
typedef nnet::array<ap_fixed<16,6>, 3*1> layer7_t;
typedef ap_fixed<19,8,AP_RND_CONV,AP_SAT_SYM,0> dense7_accum_t;
typedef nnet::array<ap_fixed<9,3,AP_RND_CONV,AP_SAT,0>, 6*1> result_t;
typedef ap_fixed<16,6> dense7_weight_t;
typedef ap_fixed<16,6> dense7_bias_t;
typedef ap_uint<1> layer8_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
