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
typedef ap_fixed<13,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<19,9> dense1_accum_t;
typedef ap_fixed<19,9> dense1_result_t;
typedef ap_fixed<13,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> dense1_weight_t;
typedef ap_fixed<13,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> dense1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<13,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> layer5_t;
typedef ap_fixed<18,8> sigmoid4_table_t;
typedef ap_fixed<19,9> dense5_accum_t;
typedef ap_fixed<19,9> dense5_result_t;
typedef ap_fixed<13,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> dense5_weight_t;
typedef ap_fixed<13,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> dense5_bias_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<19,9> avg6_result_t;
typedef ap_fixed<19,9> dense7_accum_t;
typedef ap_fixed<19,9> dense7_result_t;
typedef ap_fixed<13,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> dense7_weight_t;
typedef ap_fixed<13,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> dense7_bias_t;
typedef ap_uint<1> layer8_index;
typedef ap_fixed<19,9> max8_result_t;
typedef ap_fixed<19,9> dense9_accum_t;
typedef ap_fixed<19,9> dense9_result_t;
typedef ap_fixed<13,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> dense9_weight_t;
typedef ap_fixed<13,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> dense9_bias_t;
typedef ap_uint<1> layer10_index;
typedef ap_fixed<13,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> layer11_t;
typedef ap_ufixed<16,0> slope11_t;
typedef ap_ufixed<2,0> shift11_t;
typedef ap_fixed<18,8> dense9_hard_sigmoid_table_t;
typedef ap_fixed<19,9> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
