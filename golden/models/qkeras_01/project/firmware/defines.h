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
typedef ap_fixed<27,12> qdense1_accum_t;
typedef ap_fixed<27,12> qdense1_result_t;
typedef ap_fixed<7,2> weight2_t;
typedef ap_fixed<4,3> bias2_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,6> qdense1_alpha_result_t;
typedef struct exponent_scale6_t {ap_uint<1> sign;ap_int<3> weight; } exponent_scale6_t;
typedef ap_fixed<4,3> bias6_t;
typedef ap_ufixed<8,1,AP_RND_CONV,AP_SAT,0> layer3_t;
typedef ap_fixed<18,8> qdense1_quantized_relu_table_t;
typedef ap_fixed<17,6> qdense2_accum_t;
typedef ap_fixed<17,6> qdense2_result_t;
typedef ap_fixed<5,1> weight4_t;
typedef ap_fixed<6,1,AP_RND_MIN_INF,AP_SAT,0> qdense2_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<16,6> result_t;
typedef struct exponent_scale7_t {ap_uint<1> sign;ap_int<2> weight; } exponent_scale7_t;
typedef ap_fixed<16,6> qdense2_alpha_bias_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
