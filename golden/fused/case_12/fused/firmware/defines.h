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
typedef ap_fixed<7,3,AP_RND_MIN_INF,AP_SAT,0> input_t;
typedef ap_fixed<10,4> fc1_accum_t;
typedef ap_uint<1> layer2_t;
typedef ap_fixed<8,1,AP_RND_INF,AP_SAT_SYM,0> fc1_weight_t;
typedef ap_fixed<12,2,AP_TRN,AP_SAT_SYM,0> fc1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<5,4,AP_RND_ZERO,AP_SAT_SYM,0> fc1_preact_t;
typedef ap_fixed<10,4> fc3_accum_t;
typedef ap_ufixed<11,3,AP_RND_MIN_INF,AP_WRAP,0> layer4_t;
typedef ap_uint<1> weight4_t;
typedef ap_fixed<10,5,AP_TRN,AP_SAT_SYM,0> fc3_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<12,4,AP_TRN,AP_SAT_ZERO,0> fc3_preact_t;
typedef ap_fixed<7,2,AP_RND,AP_SAT_ZERO,0> act4_param_t;
typedef ap_fixed<7,4> fc5_accum_t;
typedef ap_fixed<5,6,AP_RND,AP_SAT,0> layer6_t;
typedef ap_int<2> weight6_t;
typedef ap_fixed<6,5,AP_RND,AP_SAT_ZERO,0> fc5_bias_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<13,4,AP_TRN_ZERO,AP_SAT,0> softmax6_accum_t;
typedef ap_fixed<10,2,AP_RND_CONV,AP_SAT,0> softmax6_exp_table_t;
typedef ap_fixed<10,3,AP_RND_MIN_INF,AP_SAT,0> softmax6_inv_table_t;
typedef ap_ufixed<13,3,AP_RND,AP_SAT,0> softmax6_inv_inp_t;
typedef ap_ufixed<7,1,AP_RND_MIN_INF,AP_SAT_SYM,0> result_t;
typedef ap_fixed<18,8> softmax6_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
