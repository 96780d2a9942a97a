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
typedef nnet::array<ap_fixed<12,4>, 1*1> input_t;
typedef ap_fixed<31,11> depthwise1_accum_t;
typedef nnet::array<ap_fixed<31,11>, 1*1> depthwise1_result_t;
typedef ap_fixed<17,5,AP_TRN_ZERO,AP_SAT_ZERO,0> model_default_t;
typedef ap_uint<1> bias2_t;
typedef nnet::array<ap_fixed<17,5,AP_TRN_ZERO,AP_SAT_ZERO,0>, 1*1> layer3_t;
typedef nnet::array<ap_fixed<17,5,AP_TRN_ZERO,AP_SAT_ZERO,0>, 1*1> layer4_t;
typedef nnet::array<ap_fixed<12,5>, 2*1> layer5_t;
typedef ap_fixed<33,14> conv5_accum_t;
typedef nnet::array<ap_fixed<33,14>, 4*1> conv5_result_t;
typedef ap_fixed<10,2> bias_default_t;
typedef ap_fixed<17,5,AP_TRN_ZERO,AP_SAT_ZERO,0> accum_default_t;
typedef nnet::array<ap_fixed<17,5,AP_TRN_ZERO,AP_SAT_ZERO,0>, 4*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
