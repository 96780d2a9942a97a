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
typedef ap_fixed<16,6> input_t;
typedef ap_fixed<14,7> Dense_accum_t;
typedef ap_fixed<16,6> layer2_t;
typedef ap_fixed<6,3> Dense_weight_t;
typedef ap_fixed<16,6> Dense_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<14,3> dense1_relu_table_t;
typedef ap_fixed<13,6,AP_RND_MIN_INF,AP_SAT_SYM,0> layer3_t;
typedef ap_fixed<16,6> layer4_t;
typedef ap_fixed<5,2,AP_RND_MIN_INF,AP_SAT_ZERO,0> dense2_weight_t;
typedef ap_fixed<16,6> dense2_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<14,3> dense2_linear_table_t;
typedef ap_fixed<13,6,AP_RND_MIN_INF,AP_SAT_SYM,0> layer5_t;
typedef ap_fixed<13,4,AP_RND_INF,AP_SAT,0> layer6_t;
typedef ap_fixed<13,4,AP_RND_INF,AP_SAT,0> norm3_scale_t;
typedef ap_fixed<13,4,AP_RND_INF,AP_SAT,0> norm3_bias_t;
typedef ap_fixed<17,6,AP_RND,AP_WRAP,1> tanh4_table_t;
typedef ap_fixed<13,6,AP_RND_MIN_INF,AP_SAT_SYM,0> layer7_t;
typedef ap_fixed<16,6> layer8_t;
typedef ap_uint<1> layer8_index;
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<19,8,AP_RND_ZERO,AP_SAT,0> dense6_softmax_exp_table_t;
typedef ap_ufixed<14,7> dense6_softmax_inv_table_t;
typedef ap_ufixed<13,7,AP_RND_INF,AP_SAT,0> dense6_softmax_inv_inp_t;
typedef ap_fixed<16,6> result_t;
typedef ap_fixed<18,8> dense6_softmax_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
