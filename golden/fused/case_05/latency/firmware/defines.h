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
typedef ap_fixed<8,5,AP_RND,AP_SAT,0> input_t;
typedef ap_fixed<10,3,AP_RND_INF,AP_SAT,0> fc1_accum_t;
typedef ap_fixed<5,3,AP_RND_CONV,AP_WRAP,2> layer2_t;
typedef ap_fixed<9,1,AP_TRN,AP_SAT,0> fc1_weight_t;
typedef ap_fixed<9,1,AP_RND_CONV,AP_SAT,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_ufixed<7,0> act2_slope_prec;
typedef ap_fixed<7,3,AP_RND,AP_SAT_SYM,0> layer3_t;
typedef ap_ufixed<7,0> slope3_t;
typedef ap_ufixed<2,0> shift3_t;
typedef ap_fixed<18,8> act2_table_t;
typedef ap_fixed<10,5,AP_RND_CONV,AP_WRAP,2> fc3_accum_t;
typedef ap_fixed<8,3,AP_RND,AP_SAT_SYM,0> layer4_t;
typedef ap_fixed<8,3,AP_RND_ZERO,AP_WRAP,0> fc3_weight_t;
typedef ap_uint<1> bias4_t;
typedef ap_uint<1> layer4_index;
typedef ap_ufixed<12,3,AP_RND,AP_SAT_SYM,0> result_t;
typedef ap_ufixed<16,0> slope5_t;
typedef ap_ufixed<2,0> shift5_t;
typedef ap_fixed<18,8> act4_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
