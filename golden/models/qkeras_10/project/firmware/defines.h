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
typedef nnet::array<ap_fixed<16,6,AP_RND_CONV,AP_SAT_ZERO,0>, 6*1> input_t;
typedef ap_fixed<16,6,AP_RND_CONV,AP_SAT_ZERO,0> model_default_t;
typedef nnet::array<ap_fixed<16,6,AP_RND_CONV,AP_SAT_ZERO,0>, 4*1> layer2_t;
typedef ap_fixed<4,1> weight2_t;
typedef ap_uint<1> layer2_index;
typedef nnet::array<ap_fixed<33,13>, 4*1> norm2_result_t;
typedef ap_fixed<16,6,AP_RND_CONV,AP_SAT_ZERO,0> BatchNormalization_scale_t;
typedef ap_fixed<16,6,AP_RND_CONV,AP_SAT_ZERO,0> BatchNormalization_bias_t;
typedef nnet::array<ap_fixed<16,6,AP_RND_CONV,AP_SAT_ZERO,0>, 4*1> layer5_t;
typedef ap_fixed<18,8> qact3_table_t;
typedef nnet::array<ap_fixed<16,6,AP_RND_CONV,AP_SAT_ZERO,0>, 6*1> layer6_t;
typedef ap_uint<1> weight6_t;
typedef ap_fixed<6,3> bias6_t;
typedef ap_uint<1> layer6_index;
typedef nnet::array<ap_fixed<16,6,AP_RND_CONV,AP_SAT_ZERO,0>, 6*1> qdense4_alpha_result_t;
typedef struct exponent_scale8_t {ap_uint<1> sign;ap_int<3> weight; } exponent_scale8_t;
typedef ap_fixed<6,3> bias8_t;
typedef ap_ufixed<2,0> qdense4_quantized_sigmoid_slope_prec;
typedef ap_ufixed<2,0> qdense4_quantized_sigmoid_shift_prec;
typedef nnet::array<ap_ufixed<7,0,AP_RND_CONV,AP_SAT,0>, 6*1> result_t;
typedef ap_ufixed<2,0> slope7_t;
typedef ap_ufixed<2,0> shift7_t;
typedef ap_fixed<18,8> qdense4_quantized_sigmoid_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
