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
typedef ap_uint<5> input_t;
typedef ap_int<7> fc1_accum_t;
typedef ap_uint<7> layer2_t;
typedef ap_int<6> fc1_weight_t;
typedef ap_int<5> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_ufixed<10,4,AP_RND_ZERO,AP_SAT,0> act2_table_t;
typedef ap_fixed<5,8,AP_RND_CONV,AP_SAT,0> layer3_t;
typedef ap_ufixed<8,2,AP_TRN_ZERO,AP_SAT_SYM,0> act2_param_t;
typedef ap_fixed<16,10> fc3_accum_t;
typedef ap_fixed<16,10> fc3_result_t;
typedef ap_fixed<7,-2,AP_TRN_ZERO,AP_SAT_SYM,0> fc3_weight_t;
typedef ap_fixed<8,2,AP_RND,AP_WRAP,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<6,1,AP_RND_INF,AP_SAT_ZERO,0> layer5_t;
typedef ap_ufixed<16,0> slope5_t;
typedef ap_ufixed<2,0> shift5_t;
typedef ap_fixed<18,8> act4_table_t;
typedef ap_fixed<15,6> result_t;
typedef ap_fixed<8,4,AP_RND_INF,AP_SAT,0> bn5_scale_t;
typedef ap_fixed<5,4,AP_RND,AP_SAT_SYM,0> bn5_bias_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
