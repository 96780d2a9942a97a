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
typedef nnet::array<ap_int<5>, 10*1> input_t;
typedef ap_int<10> fc1_accum_t;
typedef nnet::array<ap_int<7>, 4*1> layer2_t;
typedef ap_int<6> fc1_weight_t;
typedef ap_uint<1> bias2_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<14,4,AP_TRN,AP_SAT_ZERO,0> act2_table_t;
typedef nnet::array<ap_ufixed<7,4,AP_RND,AP_SAT_ZERO,0>, 4*1> layer3_t;
typedef ap_fixed<18,6> fc3_accum_t;
typedef nnet::array<ap_fixed<18,6>, 9*1> fc3_result_t;
typedef ap_fixed<8,-1,AP_RND_CONV,AP_SAT,0> fc3_weight_t;
typedef ap_fixed<7,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<15,3,AP_TRN_ZERO,AP_WRAP,0> act4_table_t;
typedef nnet::array<ap_fixed<8,4,AP_RND_MIN_INF,AP_SAT_SYM,0>, 9*1> layer5_t;
typedef ap_fixed<7,1,AP_RND_MIN_INF,AP_SAT_SYM,0> act4_param_t;
typedef nnet::array<ap_fixed<16,10>, 9*1> result_t;
typedef ap_fixed<7,5,AP_RND_ZERO,AP_WRAP,3> bn5_scale_t;
typedef ap_fixed<5,2,AP_RND,AP_SAT,0> bn5_bias_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
