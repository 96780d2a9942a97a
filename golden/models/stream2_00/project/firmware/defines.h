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
typedef nnet::array<ap_fixed<11,4,AP_RND_CONV,AP_SAT_SYM,0>, 3*1> input_t;
typedef ap_fixed<15,8> qconv1_accum_t;
typedef nnet::array<ap_fixed<15,8>, 3*1> qconv1_result_t;
typedef ap_int<2> weight2_t;
typedef ap_fixed<5,3> bias2_t;
typedef nnet::array<ap_fixed<15,8>, 3*1> layer4_t;
typedef nnet::array<ap_fixed<15,8>, 3*1> norm3_result_t;
typedef ap_fixed<11,4,AP_RND_CONV,AP_SAT_SYM,0> norm3_scale_t;
typedef ap_fixed<11,4,AP_RND_CONV,AP_SAT_SYM,0> norm3_bias_t;
typedef nnet::array<ap_fixed<15,8>, 3*1> layer17_t;
typedef ap_fixed<10,4,AP_RND_ZERO,AP_SAT,0> qconv4_accum_t;
typedef nnet::array<ap_fixed<11,5>, 3*1> layer6_t;
typedef ap_fixed<8,1> weight6_t;
typedef ap_fixed<4,2> bias6_t;
typedef nnet::array<ap_fixed<11,4,AP_RND_CONV,AP_SAT_SYM,0>, 3*1> layer7_t;
typedef ap_fixed<18,8> qconv4_linear_table_t;
typedef nnet::array<ap_fixed<15,8>, 3*1> sub5_result_t;
typedef nnet::array<ap_fixed<15,8>, 3*1> layer18_t;
typedef ap_fixed<15,8> qconv6_accum_t;
typedef nnet::array<ap_fixed<15,8>, 3*1> qconv6_result_t;
typedef ap_fixed<8,2> weight9_t;
typedef ap_fixed<11,4,AP_RND_CONV,AP_SAT_SYM,0> qconv6_bias_t;
typedef ap_fixed<13,5> qact7_table_t;
typedef nnet::array<ap_ufixed<7,2,AP_RND_CONV,AP_SAT,0>, 3*1> layer11_t;
typedef nnet::array<ap_fixed<15,8>, 3*1> max8_result_t;
typedef ap_fixed<11,4,AP_RND_CONV,AP_SAT_SYM,0> gmax9_accum_t;
typedef nnet::array<ap_fixed<11,4,AP_RND_CONV,AP_SAT_SYM,0>, 3*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
