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
typedef ap_fixed<13,6> input_t;
typedef ap_fixed<17,8> depthwise1_accum_t;
typedef ap_fixed<8,3,AP_RND_CONV,AP_SAT_SYM,0> layer2_t;
typedef ap_fixed<13,6> depthwise1_weight_t;
typedef ap_fixed<13,6> depthwise1_bias_t;
typedef ap_fixed<17,8> conv2_accum_t;
typedef ap_fixed<12,6,AP_RND_CONV,AP_SAT_SYM,0> layer3_t;
typedef ap_fixed<13,6> conv2_weight_t;
typedef ap_fixed<13,6> conv2_bias_t;
typedef ap_fixed<13,6> layer4_t;
typedef ap_fixed<12,6,AP_RND_CONV,AP_SAT_SYM,0> prelu3_param_t;
typedef ap_fixed<18,8> prelu3_table_t;
typedef ap_fixed<17,8> dense4_accum_t;
typedef ap_fixed<17,8> dense4_result_t;
typedef ap_fixed<13,6> dense4_weight_t;
typedef ap_fixed<13,6> dense4_bias_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax5_accum_t;
typedef ap_ufixed<19,8,AP_RND_INF,AP_SAT,0> softmax5_exp_table_t;
typedef ap_fixed<12,4> softmax5_inv_table_t;
typedef ap_fixed<13,6> result_t;
typedef ap_fixed<18,8> softmax5_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax5_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
