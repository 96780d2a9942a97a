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
typedef ap_fixed<16,6> input_t;
typedef ap_fixed<34,17> conv1_accum_t;
typedef ap_fixed<34,17> conv1_result_t;
typedef ap_fixed<13,6,AP_TRN_ZERO,AP_SAT_SYM,0> conv1_weight_t;
typedef ap_fixed<13,6,AP_TRN_ZERO,AP_SAT_SYM,0> conv1_bias_t;
typedef ap_fixed<13,6,AP_TRN_ZERO,AP_SAT_SYM,0> layer3_t;
typedef ap_fixed<18,8> conv1_relu_table_t;
typedef ap_fixed<32,18> conv2_accum_t;
typedef ap_fixed<14,6,AP_RND,AP_SAT_ZERO,0> layer4_t;
typedef ap_fixed<13,6,AP_TRN_ZERO,AP_SAT_SYM,0> conv2_weight_t;
typedef ap_int<3> conv2_bias_t;
typedef ap_fixed<12,3> layer5_t;
typedef ap_fixed<13,6,AP_TRN_ZERO,AP_SAT_SYM,0> norm3_scale_t;
typedef ap_fixed<13,6,AP_TRN_ZERO,AP_SAT_SYM,0> norm3_bias_t;
typedef ap_fixed<19,8,AP_TRN_ZERO,AP_SAT_ZERO,0> gavg4_accum_t;
typedef ap_fixed<13,6,AP_TRN_ZERO,AP_SAT_SYM,0> layer6_t;
typedef ap_fixed<28,14> dense5_accum_t;
typedef ap_fixed<28,14> result_t;
typedef ap_fixed<13,6,AP_TRN_ZERO,AP_SAT_SYM,0> dense5_weight_t;
typedef ap_fixed<13,6,AP_TRN_ZERO,AP_SAT_SYM,0> dense5_bias_t;
typedef ap_uint<1> layer7_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
