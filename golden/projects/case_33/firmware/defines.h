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
typedef nnet::array<ap_fixed<35,5,AP_TRN_ZERO,AP_WRAP,0>, 5*1> input_t;
typedef ap_fixed<74,13> fc1_accum_t;
typedef nnet::array<ap_fixed<38,4,AP_RND_ZERO,AP_SAT,0>, 7*1> layer2_t;
typedef ap_fixed<35,4,AP_RND_ZERO,AP_SAT,0> fc1_weight_t;
typedef ap_fixed<34,3,AP_TRN_ZERO,AP_SAT_ZERO,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef nnet::array<ap_fixed<31,4,AP_RND_INF,AP_SAT_ZERO,0>, 7*1> layer3_t;
typedef ap_fixed<40,1,AP_RND_ZERO,AP_SAT_ZERO,0> act2_param_t;
typedef ap_fixed<18,8> act2_table_t;
typedef ap_fixed<69,11> fc3_accum_t;
typedef nnet::array<ap_fixed<31,4,AP_RND_CONV,AP_SAT,0>, 6*1> layer4_t;
typedef ap_fixed<34,3,AP_TRN_ZERO,AP_WRAP,2> fc3_weight_t;
typedef ap_fixed<39,2,AP_TRN_ZERO,AP_SAT_ZERO,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef nnet::array<ap_ufixed<33,4,AP_RND,AP_SAT,0>, 6*1> result_t;
typedef ap_fixed<18,8> act4_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
