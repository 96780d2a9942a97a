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
typedef nnet::array<ap_fixed<16,6>, 1*1> input_t;
typedef nnet::array<ap_fixed<16,6>, 1*1> layer12_t;
typedef ap_fixed<14,7> depthwise1_accum_t;
typedef nnet::array<ap_fixed<14,7>, 1*1> depthwise1_result_t;
typedef ap_fixed<16,6> depthwise1_weight_t;
typedef ap_fixed<16,6> depthwise1_bias_t;
typedef nnet::array<ap_fixed<18,6>, 2*1> layer3_t;
typedef nnet::array<ap_fixed<18,6>, 4*1> layer4_t;
typedef nnet::array<ap_fixed<16,6>, 4*1> layer10_t;
typedef ap_fixed<14,7> depthwise4_accum_t;
typedef nnet::array<ap_fixed<14,7>, 4*1> depthwise4_result_t;
typedef ap_fixed<16,6> depthwise4_weight_t;
typedef ap_fixed<16,6> depthwise4_bias_t;
typedef nnet::array<ap_fixed<16,6>, 4*1> layer6_t;
typedef ap_fixed<18,8> any5_table_t;
typedef nnet::array<ap_fixed<14,6>, 4*1> concat6_result_t;
typedef ap_fixed<16,6> gmax7_accum_t;
typedef nnet::array<ap_fixed<16,6>, 4*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
