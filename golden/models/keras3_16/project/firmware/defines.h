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
typedef ap_fixed<12,5> input_t;
typedef ap_fixed<22,10> conv1_accum_t;
typedef ap_fixed<22,10> conv1_result_t;
typedef ap_fixed<12,5> conv1_weight_t;
typedef ap_fixed<12,5> conv1_bias_t;
typedef ap_fixed<12,5> layer4_t;
typedef ap_fixed<12,5> model_default_t;
typedef ap_fixed<18,8> leaky3_table_t;
typedef ap_fixed<22,10> depthwise4_accum_t;
typedef ap_fixed<14,4,AP_RND_INF,AP_WRAP,0> layer5_t;
typedef ap_fixed<12,5> depthwise4_weight_t;
typedef ap_fixed<7,1> DepthwiseConv1D_bias_t;
typedef ap_fixed<12,5> layer6_t;
typedef ap_fixed<22,10> dense6_accum_t;
typedef ap_fixed<22,10> dense6_result_t;
typedef ap_fixed<12,5> Dense_weight_t;
typedef ap_fixed<12,5> Dense_bias_t;
typedef ap_uint<1> layer7_index;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> Softmax_accum_t;
typedef ap_ufixed<17,8,AP_TRN,AP_SAT,0> softmax7_exp_table_t;
typedef ap_fixed<15,4,AP_RND,AP_SAT_SYM,0> softmax7_inv_table_t;
typedef ap_ufixed<16,6> softmax7_inv_inp_t;
typedef ap_ufixed<13,6,AP_TRN_ZERO,AP_SAT,0> result_t;
typedef ap_fixed<18,8> softmax7_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
