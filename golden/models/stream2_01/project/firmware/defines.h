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
typedef nnet::array<ap_fixed<17,6,AP_RND_INF,AP_SAT,0>, 1*1> input_t;
typedef ap_fixed<20,9> qconv1_accum_t;
typedef nnet::array<ap_fixed<20,9>, 3*1> qconv1_result_t;
typedef ap_int<2> weight2_t;
typedef ap_fixed<8,1> bias2_t;
typedef nnet::array<ap_fixed<8,3,AP_TRN_ZERO,AP_SAT_ZERO,0>, 3*1> layer4_t;
typedef nnet::array<ap_fixed<8,3,AP_TRN_ZERO,AP_SAT_ZERO,0>, 12*1> layer5_t;
typedef ap_fixed<17,6,AP_RND_INF,AP_SAT,0> gmax4_accum_t;
typedef nnet::array<ap_fixed<9,3>, 12*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
