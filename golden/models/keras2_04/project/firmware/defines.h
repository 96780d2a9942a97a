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
typedef ap_fixed<16,6> layer2_t;
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<19,10> conv2_result_t;
typedef ap_fixed<16,6> conv2_weight_t;
typedef ap_fixed<16,6> conv2_bias_t;
typedef ap_fixed<19,10> separable4_depthwise_result_t;
typedef ap_fixed<16,6> separable4_depthwise_weight_t;
typedef ap_uint<1> bias12_t;
typedef ap_fixed<19,10> separable4_pointwise_result_t;
typedef ap_fixed<16,6> separable4_pointwise_weight_t;
typedef ap_fixed<16,6> separable4_pointwise_bias_t;
typedef ap_fixed<19,10> layer8_t;
typedef ap_fixed<16,6> layer9_t;
typedef ap_fixed<19,10> dense7_result_t;
typedef ap_fixed<16,6> dense7_weight_t;
typedef ap_fixed<16,6> dense7_bias_t;
typedef ap_uint<1> layer10_index;
typedef ap_ufixed<12,3,AP_RND_ZERO,AP_SAT,0> result_t;
typedef ap_ufixed<16,0> slope11_t;
typedef ap_ufixed<2,0> shift11_t;
typedef ap_fixed<18,8> dense7_hard_sigmoid_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
