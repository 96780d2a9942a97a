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
typedef ap_fixed<16,7,AP_TRN_ZERO,AP_WRAP,2> input_t;
typedef ap_fixed<16,7,AP_TRN_ZERO,AP_WRAP,2> model_default_t;
typedef ap_fixed<16,7,AP_TRN_ZERO,AP_WRAP,2> qdense1_result_t;
typedef struct exponent_weight2_t {ap_uint<1> sign;ap_int<4> weight; } exponent_weight2_t;
typedef ap_fixed<4,2> bias2_t;
typedef ap_uint<1> layer2_index;
typedef ap_ufixed<2,0> qact2_slope_prec;
typedef ap_ufixed<2,0> qact2_shift_prec;
typedef ap_fixed<15,8,AP_RND_INF,AP_WRAP,0> qact2_table_t;
typedef ap_ufixed<6,0,AP_RND_CONV,AP_SAT,0> layer4_t;
typedef ap_ufixed<2,0> slope4_t;
typedef ap_ufixed<2,0> shift4_t;
typedef ap_fixed<19,6,AP_RND_MIN_INF,AP_SAT_ZERO,0> qdense3_accum_t;
typedef ap_fixed<18,6> result_t;
typedef ap_fixed<8,2> weight5_t;
typedef ap_uint<1> bias5_t;
typedef ap_uint<1> layer5_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
