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
typedef nnet::array<ap_fixed<8,3>, 1*1> input_t;
typedef ap_fixed<14,4,AP_TRN,AP_SAT,0> conv1_accum_t;
typedef nnet::array<ap_fixed<8,3>, 2*1> layer2_t;
typedef ap_fixed<9,3> weight_default_t;
typedef ap_fixed<4,1,AP_RND_INF,AP_SAT,0> conv1_bias_t;
typedef nnet::array<ap_fixed<8,3>, 2*1> layer3_t;
typedef ap_fixed<18,8> conv1_relu_table_t;
typedef ap_fixed<20,7,AP_RND_CONV,AP_SAT,0> accum_default_t;
typedef nnet::array<ap_fixed<8,3>, 2*1> layer4_t;
typedef nnet::array<ap_fixed<8,3>, 2*1> layer5_t;
typedef nnet::array<ap_fixed<12,4>, 2*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
