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
typedef nnet::array<ap_fixed<5,5,AP_RND,AP_WRAP_SM,2>, 9*1> input_t;
typedef nnet::array<ap_fixed<7,3,AP_RND,AP_SAT,0>, 9*1> layer2_t;
typedef ap_ufixed<8,1,AP_RND_MIN_INF,AP_SAT_ZERO,0> bn1_scale_t;
typedef ap_fixed<8,3,AP_TRN,AP_WRAP,1> bn1_bias_t;
typedef ap_fixed<10,5,AP_RND,AP_SAT,0> act2_table_t;
typedef nnet::array<ap_ufixed<8,2,AP_TRN,AP_SAT,0>, 9*1> layer3_t;
typedef ap_fixed<12,1,AP_RND_CONV,AP_WRAP,0> act2_param_t;
typedef ap_fixed<14,3,AP_RND_CONV,AP_SAT_ZERO,0> fc3_accum_t;
typedef nnet::array<ap_fixed<6,3,AP_RND_MIN_INF,AP_SAT,0>, 7*1> layer4_t;
typedef ap_fixed<10,3,AP_RND_INF,AP_WRAP,3> fc3_weight_t;
typedef ap_fixed<9,4,AP_RND,AP_SAT,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef nnet::array<ap_fixed<11,3,AP_RND_MIN_INF,AP_WRAP,0>, 7*1> layer5_t;
typedef ap_ufixed<6,3,AP_RND_INF,AP_SAT_ZERO,0> act4_param_t;
typedef ap_fixed<18,8> act4_table_t;
typedef ap_fixed<8,3,AP_TRN,AP_SAT_SYM,0> fc5_accum_t;
typedef nnet::array<ap_fixed<6,3,AP_RND_INF,AP_WRAP,2>, 6*1> layer6_t;
typedef ap_fixed<8,1,AP_RND_INF,AP_WRAP,1> fc5_weight_t;
typedef ap_fixed<6,1,AP_RND_MIN_INF,AP_WRAP,0> fc5_bias_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<14,3> softmax6_accum_t;
typedef ap_fixed<8,2,AP_RND_CONV,AP_SAT,0> softmax6_exp_table_t;
typedef ap_fixed<13,3,AP_RND_CONV,AP_SAT,0> softmax6_inv_table_t;
typedef ap_fixed<15,4,AP_TRN_ZERO,AP_SAT,0> softmax6_inv_inp_t;
typedef nnet::array<ap_fixed<13,2,AP_TRN_ZERO,AP_SAT_SYM,0>, 6*1> result_t;
typedef ap_fixed<18,8> softmax6_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
