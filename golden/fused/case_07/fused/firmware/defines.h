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
typedef ap_ufixed<8,2,AP_RND_MIN_INF,AP_SAT,0> input_t;
typedef ap_fixed<16,3,AP_TRN,AP_SAT,0> fc1_accum_t;
typedef ap_uint<1> layer2_t;
typedef ap_fixed<10,2,AP_RND_CONV,AP_SAT_SYM,0> fc1_weight_t;
typedef ap_ufixed<7,3,AP_TRN,AP_SAT,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<11,5,AP_RND_MIN_INF,AP_SAT,0> fc1_preact_t;
typedef ap_fixed<16,4,AP_TRN_ZERO,AP_SAT_ZERO,0> fc3_accum_t;
typedef ap_uint<1> layer4_t;
typedef ap_uint<1> weight4_t;
typedef ap_ufixed<5,4,AP_TRN,AP_SAT_ZERO,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<9,6,AP_RND_CONV,AP_WRAP,0> fc3_preact_t;
typedef ap_fixed<14,4,AP_RND,AP_SAT_SYM,0> fc5_accum_t;
typedef ap_uint<1> layer6_t;
typedef ap_uint<1> weight6_t;
typedef ap_fixed<6,3,AP_TRN,AP_SAT,0> fc5_bias_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<9,5,AP_RND_MIN_INF,AP_SAT_SYM,0> fc5_preact_t;
typedef ap_fixed<14,3,AP_RND_ZERO,AP_SAT,0> fc7_accum_t;
typedef ap_fixed<9,3,AP_TRN_ZERO,AP_WRAP,1> result_t;
typedef ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT,0> fc7_weight_t;
typedef ap_fixed<9,2,AP_RND_CONV,AP_SAT_SYM,0> fc7_bias_t;
typedef ap_uint<1> layer8_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
