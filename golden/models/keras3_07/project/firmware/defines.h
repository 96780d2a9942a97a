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
typedef ap_fixed<16,6> layer2_t;
typedef ap_fixed<22,10> depthwise2_accum_t;
typedef ap_fixed<22,10> depthwise2_result_t;
typedef ap_fixed<11,3,AP_RND_CONV,AP_SAT_ZERO,0> depthwise2_weight_t;
typedef ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT_ZERO,0> depthwise2_bias_t;
typedef ap_fixed<24,11> avgpool3_accum_t;
typedef ap_fixed<22,10> layer4_t;
typedef ap_fixed<22,10> conv4_accum_t;
typedef ap_fixed<22,10> conv4_result_t;
typedef ap_fixed<16,6> conv4_weight_t;
typedef ap_fixed<16,6> conv4_bias_t;
typedef ap_fixed<18,6,AP_RND,AP_SAT,0> conv4_tanh_table_t;
typedef ap_fixed<16,6> layer6_t;
typedef ap_fixed<16,6> gavg5_accum_t;
typedef ap_fixed<16,6> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
