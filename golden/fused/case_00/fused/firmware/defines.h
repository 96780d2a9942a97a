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
typedef ap_fixed<12,3,AP_RND_INF,AP_SAT,0> input_t;
typedef ap_fixed<14,3,AP_TRN,AP_SAT,0> fc1_accum_t;
typedef ap_fixed<7,5,AP_RND,AP_SAT_ZERO,0> layer2_t;
typedef ap_fixed<12,1,AP_RND_MIN_INF,AP_SAT_SYM,0> fc1_weight_t;
typedef ap_fixed<8,2,AP_RND,AP_WRAP,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_ufixed<11,3,AP_RND_INF,AP_SAT_ZERO,0> fc1_preact_t;
typedef ap_fixed<8,4,AP_TRN_ZERO,AP_WRAP,0> fc3_accum_t;
typedef ap_fixed<8,5,AP_RND,AP_SAT_ZERO,0> result_t;
typedef ap_fixed<6,1,AP_RND,AP_SAT_SYM,0> fc3_weight_t;
typedef ap_fixed<10,2,AP_RND_MIN_INF,AP_SAT,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
