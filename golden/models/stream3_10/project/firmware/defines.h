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
typedef ap_fixed<16,7> depthwise1_accum_t;
typedef nnet::array<ap_fixed<16,7>, 3*1> depthwise1_result_t;
typedef ap_fixed<16,6> depthwise1_weight_t;
typedef ap_fixed<16,6> depthwise1_bias_t;
typedef nnet::array<ap_fixed<16,7>, 3*1> layer3_t;
typedef nnet::array<ap_fixed<16,7>, 3*1> layer4_t;
typedef ap_fixed<16,6> gavg4_accum_t;
typedef nnet::array<ap_fixed<16,6>, 3*1> layer5_t;
typedef ap_fixed<16,7> dense5_accum_t;
typedef nnet::array<ap_fixed<16,7>, 5*1> result_t;
typedef ap_fixed<9,3> dense5_weight_t;
typedef ap_fixed<16,6> dense5_bias_t;
typedef ap_uint<1> layer6_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
