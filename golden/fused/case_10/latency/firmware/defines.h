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
typedef ap_fixed<11,3,AP_RND_ZERO,AP_SAT,0> input_t;
typedef ap_fixed<10,6,AP_RND_ZERO,AP_SAT,0> fc1_accum_t;
typedef ap_fixed<7,5,AP_RND_ZERO,AP_SAT_ZERO,0> layer2_t;
typedef ap_uint<1> weight2_t;
typedef ap_fixed<5,2,AP_RND_ZERO,AP_WRAP,3> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_ufixed<9,1,AP_RND_ZERO,AP_WRAP,2> layer3_t;
typedef ap_ufixed<16,0> slope3_t;
typedef ap_ufixed<2,0> shift3_t;
typedef ap_fixed<18,8> act2_table_t;
typedef ap_fixed<13,3,AP_RND_MIN_INF,AP_WRAP,1> fc3_accum_t;
typedef ap_fixed<11,3,AP_TRN_ZERO,AP_SAT_ZERO,0> layer4_t;
typedef ap_uint<1> weight4_t;
typedef ap_ufixed<12,2,AP_RND,AP_SAT,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_ufixed<10,2,AP_RND_MIN_INF,AP_SAT_SYM,0> act4_table_t;
typedef ap_ufixed<10,2,AP_RND_MIN_INF,AP_WRAP,1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
