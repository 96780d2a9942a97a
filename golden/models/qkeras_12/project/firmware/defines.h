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
typedef ap_fixed<16,5> input_t;
typedef ap_fixed<11,3,AP_RND_CONV,AP_SAT,0> qdense2_accum_t;
typedef ap_fixed<26,10> qdense2_result_t;
typedef ap_fixed<6,1> weight3_t;
typedef ap_fixed<6,1> bias3_t;
typedef ap_uint<1> layer3_index;
typedef ap_fixed<43,16> qdense2_alpha_result_t;
typedef ap_fixed<16,5> qdense2_alpha_scale_t;
typedef ap_fixed<6,1> bias8_t;
typedef ap_fixed<14,6> qdense2_relu_table_t;
typedef ap_fixed<16,5> layer4_t;
typedef ap_fixed<18,7,AP_TRN_ZERO,AP_SAT,0> layer5_t;
typedef ap_fixed<16,5> qdense4_accum_t;
typedef ap_fixed<16,5> result_t;
typedef struct exponent_weight6_t {ap_uint<1> sign;ap_int<4> weight; } exponent_weight6_t;
typedef ap_fixed<16,5> model_default_t;
typedef ap_uint<1> layer6_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
