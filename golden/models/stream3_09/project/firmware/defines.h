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
typedef ap_fixed<15,6> depthwise1_accum_t;
typedef nnet::array<ap_fixed<15,6>, 3*1> depthwise1_result_t;
typedef ap_fixed<16,6> depthwise1_weight_t;
typedef ap_uint<1> bias2_t;
typedef ap_fixed<16,8,AP_RND_MIN_INF,AP_SAT,0> relu2_table_t;
typedef nnet::array<ap_fixed<16,6>, 3*1> layer3_t;
typedef ap_fixed<15,6> relu2_param_t;
typedef nnet::array<ap_fixed<13,4,AP_RND_CONV,AP_SAT,0>, 6*1> layer4_t;
typedef nnet::array<ap_fixed<13,4,AP_RND_CONV,AP_SAT,0>, 12*1> layer5_t;
typedef ap_fixed<13,4,AP_RND_CONV,AP_SAT,0> maxpool5_accum_t;
typedef nnet::array<ap_fixed<13,4,AP_RND_CONV,AP_SAT,0>, 12*1> layer6_t;
typedef ap_fixed<16,6> gmax6_accum_t;
typedef nnet::array<ap_fixed<16,6>, 12*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
