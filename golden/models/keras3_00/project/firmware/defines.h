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
typedef ap_fixed<18,10> dense1_accum_t;
typedef ap_fixed<18,10> dense1_result_t;
typedef ap_fixed<16,6> dense1_weight_t;
typedef ap_fixed<16,6> dense1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,6> layer3_t;
typedef ap_fixed<18,8> dense1_relu_table_t;
typedef ap_fixed<18,10> dense2_accum_t;
typedef ap_fixed<18,10> dense2_result_t;
typedef ap_fixed<16,6> dense2_weight_t;
typedef ap_fixed<16,6> dense2_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<16,6> layer6_t;
typedef ap_fixed<18,10> relu4_param_t;
typedef ap_fixed<18,8> relu4_table_t;
typedef ap_fixed<18,10> dense5_accum_t;
typedef ap_fixed<18,10> dense5_result_t;
typedef ap_fixed<16,6> dense5_weight_t;
typedef ap_fixed<16,6> dense5_bias_t;
typedef ap_uint<1> layer7_index;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense5_softmax_accum_t;
typedef ap_fixed<16,6> result_t;
typedef ap_fixed<18,8> dense5_softmax_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense5_softmax_exp_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense5_softmax_inv_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense5_softmax_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
