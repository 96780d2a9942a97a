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
typedef ap_fixed<17,6,AP_RND_MIN_INF,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<17,6,AP_RND_MIN_INF,AP_SAT_ZERO,0> layer2_t;
typedef ap_fixed<16,7> depthwise2_accum_t;
typedef ap_fixed<16,7> depthwise2_result_t;
typedef ap_fixed<17,6,AP_RND_MIN_INF,AP_SAT_ZERO,0> DepthwiseConv2D_weight_t;
typedef ap_fixed<17,6,AP_RND_MIN_INF,AP_SAT_ZERO,0> DepthwiseConv2D_bias_t;
typedef ap_fixed<17,6,AP_RND_MIN_INF,AP_SAT_ZERO,0> layer5_t;
typedef ap_fixed<17,6,AP_RND_MIN_INF,AP_SAT_ZERO,0> model_default_t;
typedef ap_fixed<18,8> elu4_table_t;
typedef ap_fixed<17,6,AP_RND_MIN_INF,AP_SAT_ZERO,0> layer6_t;
typedef ap_fixed<18,6> Dense_default_t;
typedef ap_fixed<16,7> result_t;
typedef ap_fixed<9,3,AP_RND,AP_SAT,0> dense7_weight_t;
typedef ap_fixed<17,6,AP_RND_MIN_INF,AP_SAT_ZERO,0> dense7_bias_t;
typedef ap_uint<1> layer8_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
