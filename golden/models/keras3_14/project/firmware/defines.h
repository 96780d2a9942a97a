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
typedef nnet::array<ap_fixed<13,4>, 6*1> input_t;
typedef ap_fixed<15,8> dense1_accum_t;
typedef nnet::array<ap_fixed<15,8>, 7*1> dense1_result_t;
typedef ap_fixed<13,4> dense1_weight_t;
typedef ap_fixed<13,4> dense1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<15,6,AP_RND_MIN_INF,AP_SAT,0> dense1_elu_table_t;
typedef nnet::array<ap_fixed<17,7>, 7*1> layer3_t;
typedef ap_fixed<17,7> dense1_elu_param_t;
typedef ap_fixed<12,4,AP_RND_INF,AP_WRAP,1> dense2_accum_t;
typedef nnet::array<ap_fixed<15,8>, 7*1> dense2_result_t;
typedef ap_fixed<9,3> dense2_weight_t;
typedef ap_fixed<13,4> dense2_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<10,3> dense2_leaky_relu_table_t;
typedef nnet::array<ap_fixed<13,4>, 7*1> layer5_t;
typedef ap_fixed<5,2,AP_RND,AP_SAT_ZERO,0> dense2_leaky_relu_param_t;
typedef nnet::array<ap_fixed<15,8>, 7*1> add3_result_t;
typedef nnet::array<ap_fixed<9,4,AP_RND_MIN_INF,AP_WRAP,0>, 7*1> layer7_t;
typedef ap_fixed<13,4> norm4_scale_t;
typedef ap_fixed<13,4> norm4_bias_t;
typedef ap_fixed<15,8> dense5_accum_t;
typedef nnet::array<ap_fixed<15,8>, 6*1> dense5_result_t;
typedef ap_fixed<13,4> dense5_weight_t;
typedef ap_fixed<13,4> dense5_bias_t;
typedef ap_uint<1> layer8_index;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax6_accum_t;
typedef ap_ufixed<15,4> softmax6_inv_table_t;
typedef nnet::array<ap_ufixed<14,5,AP_RND_ZERO,AP_WRAP,2>, 6*1> result_t;
typedef ap_fixed<18,8> softmax6_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax6_exp_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax6_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
