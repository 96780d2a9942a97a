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
typedef ap_fixed<11,4,AP_RND_CONV,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<17,4,AP_RND_INF,AP_SAT_ZERO,0> DepthwiseConv1D_accum_t;
typedef ap_fixed<25,11> depthwise1_result_t;
typedef ap_fixed<11,4,AP_RND_CONV,AP_SAT_ZERO,0> model_default_t;
typedef ap_fixed<17,5,AP_RND_INF,AP_SAT,0> separable2_depthwise_accum_t;
typedef ap_fixed<17,5,AP_RND_INF,AP_SAT,0> layer10_t;
typedef ap_fixed<17,5,AP_RND_INF,AP_SAT,0> separable2_depthwise_weight_t;
typedef ap_uint<1> bias10_t;
typedef ap_fixed<17,5,AP_RND_INF,AP_SAT,0> separable2_pointwise_accum_t;
typedef ap_fixed<17,5,AP_RND_INF,AP_SAT,0> layer11_t;
typedef ap_fixed<17,5,AP_RND_INF,AP_SAT,0> separable2_pointwise_weight_t;
typedef ap_fixed<17,5,AP_RND_INF,AP_SAT,0> separable2_pointwise_bias_t;
typedef ap_fixed<8,3,AP_TRN_ZERO,AP_WRAP,0> layer5_t;
typedef ap_fixed<18,8> separable2_linear_table_t;
typedef ap_fixed<33,14> mul3_result_t;
typedef ap_fixed<11,4,AP_RND_CONV,AP_SAT_ZERO,0> gavg4_accum_t;
typedef ap_fixed<17,7> layer7_t;
typedef ap_fixed<30,13> dense5_accum_t;
typedef ap_fixed<30,13> result_t;
typedef ap_uint<1> layer8_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
