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
typedef nnet::array<ap_fixed<17,5>, 2*1> input_t;
typedef nnet::array<ap_fixed<17,5>, 2*1> layer11_t;
typedef ap_fixed<27,13> qconv1_accum_t;
typedef nnet::array<ap_fixed<27,13>, 3*1> qconv1_result_t;
typedef ap_fixed<4,2> weight2_t;
typedef ap_fixed<17,5> qconv1_bias_t;
typedef nnet::array<ap_fixed<45,19>, 3*1> norm2_result_t;
typedef ap_fixed<17,5> norm2_scale_t;
typedef ap_fixed<17,5> norm2_bias_t;
typedef ap_fixed<14,6,AP_RND_ZERO,AP_WRAP,0> avgpool3_accum_t;
typedef nnet::array<ap_fixed<14,6,AP_RND_ZERO,AP_WRAP,0>, 3*1> layer5_t;
typedef nnet::array<ap_fixed<14,6>, 3*1> layer6_t;
typedef ap_fixed<14,6> norm4_scale_t;
typedef ap_fixed<14,6> norm4_bias_t;
typedef nnet::array<ap_fixed<14,6>, 3*1> layer7_t;
typedef ap_fixed<14,4,AP_RND_MIN_INF,AP_SAT_SYM,0> dense7_accum_t;
typedef nnet::array<ap_fixed<14,4,AP_RND_MIN_INF,AP_SAT_SYM,0>, 5*1> layer9_t;
typedef ap_fixed<14,4,AP_RND_MIN_INF,AP_SAT_SYM,0> dense7_weight_t;
typedef ap_fixed<14,4,AP_RND_MIN_INF,AP_SAT_SYM,0> dense7_bias_t;
typedef ap_uint<1> layer9_index;
typedef nnet::array<ap_fixed<17,5>, 5*1> result_t;
typedef ap_fixed<18,8> dense7_linear_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
