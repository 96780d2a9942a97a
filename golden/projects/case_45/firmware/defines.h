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
typedef ap_fixed<32,3,AP_RND_CONV,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<70,8> fc1_accum_t;
typedef ap_fixed<39,3,AP_RND_MIN_INF,AP_WRAP,1> layer2_t;
typedef ap_fixed<35,2,AP_RND_ZERO,AP_WRAP,2> fc1_weight_t;
typedef ap_fixed<34,1,AP_RND_CONV,AP_WRAP,3> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<37,3,AP_RND_CONV,AP_SAT,0> layer3_t;
typedef ap_fixed<34,0,AP_RND_INF,AP_SAT_SYM,0> act2_param_t;
typedef ap_fixed<18,8> act2_table_t;
typedef ap_fixed<79,10> fc3_accum_t;
typedef ap_fixed<40,4,AP_TRN,AP_SAT_ZERO,0> layer4_t;
typedef ap_ufixed<38,3,AP_RND_INF,AP_SAT,0> fc3_weight_t;
typedef ap_fixed<35,2,AP_TRN,AP_SAT,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<31,2,AP_RND_ZERO,AP_WRAP,1> result_t;
typedef ap_ufixed<16,0> slope5_t;
typedef ap_ufixed<2,0> shift5_t;
typedef ap_fixed<18,8> act4_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
