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
typedef ap_fixed<31,5,AP_RND_ZERO,AP_SAT_SYM,0> input_t;
typedef ap_fixed<67,11> fc1_accum_t;
typedef ap_fixed<35,4> layer2_t;
typedef ap_fixed<32,2,AP_TRN_ZERO,AP_SAT,0> fc1_weight_t;
typedef ap_uint<1> bias2_t;
typedef ap_uint<1> layer2_index;
typedef ap_ufixed<7,0> act2_slope_prec;
typedef ap_ufixed<39,1,AP_RND_ZERO,AP_SAT,0> layer3_t;
typedef ap_ufixed<7,0> slope3_t;
typedef ap_ufixed<2,0> shift3_t;
typedef ap_fixed<18,8> act2_table_t;
typedef ap_fixed<80,8> fc3_accum_t;
typedef ap_fixed<31,4,AP_RND_CONV,AP_SAT,0> layer4_t;
typedef ap_fixed<37,3,AP_RND_MIN_INF,AP_SAT_ZERO,0> fc3_weight_t;
typedef ap_fixed<40,5,AP_RND_INF,AP_SAT,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_ufixed<8,0,AP_RND,AP_SAT_SYM,0> act4_table_t;
typedef ap_ufixed<38,0,AP_RND_MIN_INF,AP_SAT_SYM,0> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
