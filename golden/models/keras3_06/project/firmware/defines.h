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
typedef ap_fixed<15,6,AP_RND,AP_SAT_SYM,0> input_t;
typedef ap_fixed<36,18> conv1_accum_t;
typedef ap_fixed<36,18> conv1_result_t;
typedef ap_fixed<15,6,AP_RND,AP_SAT_SYM,0> model_default_t;
typedef ap_fixed<9,2,AP_TRN,AP_SAT,0> bias_default_t;
typedef ap_ufixed<10,5,AP_TRN_ZERO,AP_WRAP,1> layer3_t;
typedef ap_fixed<18,8> conv1_relu_table_t;
typedef ap_ufixed<16,8> avgpool2_accum_t;
typedef ap_ufixed<10,5,AP_TRN_ZERO,AP_WRAP,1> layer4_t;
typedef ap_fixed<28,14> conv3_accum_t;
typedef ap_fixed<28,14> conv3_result_t;
typedef ap_fixed<15,6,AP_RND,AP_SAT_SYM,0> conv3_weight_t;
typedef ap_fixed<15,6,AP_RND,AP_SAT_SYM,0> conv3_bias_t;
typedef ap_fixed<15,6,AP_RND,AP_SAT_SYM,0> accum_default_t;
typedef ap_fixed<15,6,AP_RND,AP_SAT_SYM,0> layer6_t;
typedef ap_fixed<16,4,AP_RND_MIN_INF,AP_SAT,0> Dense_default_t;
typedef ap_fixed<11,3,AP_RND_MIN_INF,AP_WRAP,2> result_t;
typedef ap_fixed<12,3> dense5_weight_t;
typedef ap_uint<1> layer7_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
