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
typedef nnet::array<ap_fixed<10,3>, 2*1> input_t;
typedef ap_fixed<11,3> accum_default_t;
typedef nnet::array<ap_fixed<14,5,AP_TRN_ZERO,AP_WRAP,2>, 4*1> layer2_t;
typedef ap_fixed<18,6> Conv2D_weight_t;
typedef ap_int<4> Conv2D_bias_t;
typedef nnet::array<ap_fixed<11,6>, 4*1> layer3_t;
typedef ap_fixed<8,1> depthwise2_weight_t;
typedef ap_fixed<12,3> depthwise2_bias_t;
typedef nnet::array<ap_fixed<11,6>, 4*1> layer4_t;
typedef nnet::array<ap_fixed<14,5,AP_TRN_ZERO,AP_WRAP,2>, 4*1> layer5_t;
typedef nnet::array<ap_fixed<35,14>, 4*1> result_t;
typedef ap_fixed<18,6> dense5_weight_t;
typedef ap_fixed<18,6> model_default_t;
typedef ap_uint<1> layer6_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
