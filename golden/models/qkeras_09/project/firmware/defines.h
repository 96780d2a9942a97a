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
typedef ap_fixed<13,5,AP_TRN,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<13,5,AP_TRN,AP_SAT_ZERO,0> model_default_t;
typedef ap_fixed<13,5,AP_TRN,AP_SAT_ZERO,0> layer2_t;
typedef ap_fixed<6,3> weight2_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<13,5,AP_TRN,AP_SAT_ZERO,0> qdense1_alpha_result_t;
typedef struct exponent_scale7_t {ap_uint<1> sign;ap_int<4> weight; } exponent_scale7_t;
typedef ap_fixed<13,5,AP_TRN,AP_SAT_ZERO,0> qdense1_alpha_bias_t;
typedef ap_ufixed<2,0> qdense1_quantized_tanh_slope_prec;
typedef ap_ufixed<2,0> qdense1_quantized_tanh_shift_prec;
typedef ap_fixed<13,5,AP_TRN,AP_SAT_ZERO,0> layer3_t;
typedef ap_ufixed<2,0> slope3_t;
typedef ap_ufixed<2,0> shift3_t;
typedef ap_fixed<18,8> qdense1_quantized_tanh_table_t;
typedef ap_fixed<13,5,AP_TRN,AP_SAT_ZERO,0> result_t;
typedef ap_int<2> weight4_t;
typedef ap_int<2> bias4_t;
typedef ap_uint<1> layer4_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
