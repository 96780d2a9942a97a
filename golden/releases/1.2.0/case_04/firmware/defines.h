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
typedef nnet::array<ap_fixed<9,2,AP_RND_INF,AP_SAT_ZERO,0>, 2*1> input_t;
typedef ap_fixed<13,2,AP_RND,AP_SAT,0> conv1d_1_accum_t;
typedef nnet::array<ap_fixed<10,4>, 2*1> layer2_t;
typedef ap_ufixed<12,1,AP_TRN,AP_SAT,0> conv1d_1_weight_t;
typedef ap_fixed<8,-2,AP_RND_INF,AP_SAT,0> conv1d_1_bias_t;
typedef nnet::array<ap_fixed<10,4>, 2*1> layer4_t;
typedef ap_fixed<16,6> model_default_t;
typedef nnet::array<ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0>, 2*1> layer8_t;
typedef ap_uint<1> bias8_t;
typedef nnet::array<ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0>, 3*1> layer9_t;
typedef nnet::array<ap_fixed<16,6>, 3*1> layer6_t;
typedef ap_fixed<18,8> separab_3_linear_table_t;
typedef nnet::array<ap_fixed<7,4,AP_TRN_ZERO,AP_WRAP,3>, 3*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
