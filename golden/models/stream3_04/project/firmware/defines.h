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
typedef nnet::array<ap_fixed<13,6>, 1*1> input_t;
typedef nnet::array<ap_fixed<13,6>, 1*1> layer10_t;
typedef ap_fixed<18,6> conv1_accum_t;
typedef nnet::array<ap_fixed<18,6>, 3*1> conv1_result_t;
typedef ap_fixed<13,6> conv1_weight_t;
typedef ap_fixed<13,6> conv1_bias_t;
typedef ap_fixed<18,6> conv2_accum_t;
typedef nnet::array<ap_fixed<18,6>, 3*1> conv2_result_t;
typedef ap_fixed<13,6> conv2_weight_t;
typedef ap_fixed<7,3,AP_RND_INF,AP_SAT,0> conv2_bias_t;
typedef nnet::array<ap_fixed<18,6>, 3*1> layer11_t;
typedef ap_fixed<18,6> conv3_accum_t;
typedef nnet::array<ap_fixed<18,6>, 3*1> conv3_result_t;
typedef ap_fixed<13,6> conv3_weight_t;
typedef ap_fixed<13,6> conv3_bias_t;
typedef nnet::array<ap_fixed<13,6>, 3*1> layer5_t;
typedef ap_fixed<18,6> relu4_param_t;
typedef ap_fixed<18,8> relu4_table_t;
typedef nnet::array<ap_fixed<11,4>, 3*1> layer6_t;
typedef ap_fixed<18,6> dense7_accum_t;
typedef nnet::array<ap_fixed<18,6>, 5*1> result_t;
typedef ap_fixed<13,6> dense7_weight_t;
typedef ap_fixed<13,6> dense7_bias_t;
typedef ap_uint<1> layer8_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
