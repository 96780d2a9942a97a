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
typedef ap_fixed<7,3,AP_TRN_ZERO,AP_SAT,0> input_t;
typedef ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT,0> dense1_accum_t;
typedef ap_fixed<9,4> layer8_t;
typedef ap_fixed<7,1,AP_RND_MIN_INF,AP_SAT,0> dense1_weight_t;
typedef ap_fixed<13,6> dense1_bias_t;
typedef ap_fixed<14,6> layer3_t;
typedef ap_fixed<18,8> dense1_linear_table_t;
typedef ap_fixed<28,13> norm2_result_t;
typedef ap_fixed<13,6> norm2_scale_t;
typedef ap_fixed<13,6> norm2_bias_t;
typedef ap_fixed<13,6> layer5_t;
typedef ap_fixed<18,8> selu3_table_t;
typedef ap_fixed<28,14> dense4_accum_t;
typedef ap_fixed<14,5> layer9_t;
typedef ap_fixed<13,6> dense4_weight_t;
typedef ap_fixed<9,2,AP_RND_ZERO,AP_SAT_ZERO,0> dense4_bias_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense4_softmax_accum_t;
typedef ap_ufixed<16,7> dense4_softmax_inv_table_t;
typedef ap_fixed<13,6> result_t;
typedef ap_fixed<18,8> dense4_softmax_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense4_softmax_exp_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense4_softmax_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
