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
typedef nnet::array<ap_fixed<17,7,AP_RND_ZERO,AP_SAT_SYM,0>, 2*1> input_t;
typedef nnet::array<ap_fixed<17,7,AP_RND_ZERO,AP_SAT_SYM,0>, 2*1> layer7_t;
typedef ap_fixed<33,14> conv1_accum_t;
typedef nnet::array<ap_fixed<17,7,AP_RND_ZERO,AP_SAT_SYM,0>, 3*1> layer2_t;
typedef ap_fixed<12,3,AP_RND,AP_SAT,0> Conv1D_weight_t;
typedef ap_fixed<17,7,AP_RND_ZERO,AP_SAT_SYM,0> model_default_t;
typedef nnet::array<ap_fixed<17,7,AP_RND_ZERO,AP_SAT_SYM,0>, 16*1> layer3_t;
typedef ap_fixed<36,17> conv3_accum_t;
typedef nnet::array<ap_fixed<17,7,AP_RND_ZERO,AP_SAT_SYM,0>, 3*1> layer4_t;
typedef ap_uint<1> bias4_t;
typedef nnet::array<ap_fixed<17,7,AP_RND_ZERO,AP_SAT_SYM,0>, 1*1> layer5_t;
typedef nnet::array<ap_fixed<15,5,AP_RND_MIN_INF,AP_SAT_ZERO,0>, 1*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
