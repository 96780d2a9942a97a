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
typedef ap_fixed<16,7,AP_TRN_ZERO,AP_SAT_SYM,0> input_t;
typedef ap_fixed<19,7,AP_RND_ZERO,AP_SAT,0> qconv1_accum_t;
typedef ap_fixed<21,9> qconv1_result_t;
typedef ap_fixed<6,2> weight2_t;
typedef ap_fixed<6,2> bias2_t;
typedef ap_fixed<16,7,AP_TRN_ZERO,AP_SAT_SYM,0> qconv1_alpha_result_t;
typedef struct exponent_scale8_t {ap_uint<1> sign;ap_int<3> weight; } exponent_scale8_t;
typedef ap_fixed<6,2> bias8_t;
typedef ap_ufixed<4,0,AP_RND_CONV,AP_SAT,0> layer4_t;
typedef ap_fixed<18,8> qact2_table_t;
typedef ap_fixed<17,8> qdense4_accum_t;
typedef ap_fixed<17,8> result_t;
typedef ap_fixed<4,1> weight6_t;
typedef ap_fixed<16,7,AP_TRN_ZERO,AP_SAT_SYM,0> qdense4_bias_t;
typedef ap_uint<1> layer6_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
