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
typedef nnet::array<ap_fixed<12,3,AP_TRN,AP_SAT_ZERO,0>, 7*1> input_t;
typedef ap_fixed<8,5,AP_RND_MIN_INF,AP_WRAP,0> fc1_accum_t;
typedef nnet::array<ap_fixed<11,4,AP_TRN_ZERO,AP_SAT_SYM,0>, 8*1> layer2_t;
typedef ap_fixed<8,3,AP_TRN_ZERO,AP_WRAP,0> fc1_weight_t;
typedef ap_fixed<6,3,AP_TRN,AP_SAT_ZERO,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,2,AP_RND_INF,AP_SAT,0> act2_table_t;
typedef nnet::array<ap_fixed<6,2,AP_TRN,AP_WRAP,3>, 8*1> layer3_t;
typedef nnet::array<ap_fixed<9,4,AP_TRN_ZERO,AP_SAT_SYM,0>, 8*1> layer4_t;
typedef ap_fixed<11,4,AP_RND_ZERO,AP_SAT_ZERO,0> bn3_scale_t;
typedef ap_fixed<10,2,AP_RND_CONV,AP_SAT_SYM,0> bn3_bias_t;
typedef ap_fixed<13,4,AP_TRN_ZERO,AP_SAT_ZERO,0> act4_table_t;
typedef nnet::array<ap_fixed<9,3,AP_TRN,AP_SAT_SYM,0>, 8*1> layer5_t;
typedef ap_fixed<7,4,AP_RND_INF,AP_SAT_ZERO,0> fc5_accum_t;
typedef nnet::array<ap_fixed<6,4,AP_RND_INF,AP_SAT_ZERO,0>, 6*1> layer6_t;
typedef ap_fixed<9,1,AP_RND_ZERO,AP_SAT_ZERO,0> fc5_weight_t;
typedef ap_fixed<5,2,AP_RND_MIN_INF,AP_SAT_ZERO,0> fc5_bias_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<17,8,AP_RND_ZERO,AP_WRAP,0> softmax6_accum_t;
typedef ap_ufixed<16,5,AP_RND_MIN_INF,AP_SAT,0> softmax6_exp_table_t;
typedef ap_ufixed<9,2,AP_RND_CONV,AP_SAT,0> softmax6_inv_table_t;
typedef ap_ufixed<15,7,AP_RND_CONV,AP_SAT,0> softmax6_inv_inp_t;
typedef nnet::array<ap_fixed<11,2,AP_TRN,AP_SAT_SYM,0>, 6*1> result_t;
typedef ap_fixed<18,8> softmax6_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
