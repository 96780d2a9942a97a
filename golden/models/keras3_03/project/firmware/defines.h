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
typedef ap_fixed<13,4,AP_RND_ZERO,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<13,4,AP_TRN_ZERO,AP_SAT_SYM,0> model_default_t;
typedef ap_fixed<13,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> layer2_t;
typedef ap_fixed<7,3> Dense_weight_t;
typedef ap_fixed<10,2> Dense_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<13,4,AP_RND_ZERO,AP_SAT_ZERO,0> layer3_t;
typedef ap_fixed<18,8> elu2_table_t;
typedef ap_fixed<14,4> dense3_accum_t;
typedef ap_fixed<13,4,AP_RND_MIN_INF,AP_SAT_ZERO,0> layer4_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<13,4,AP_RND_ZERO,AP_SAT_ZERO,0> layer5_t;
typedef ap_fixed<18,8> dense3_selu_table_t;
typedef ap_fixed<11,3,AP_TRN,AP_SAT,0> layer6_t;
typedef ap_fixed<17,6> dense5_accum_t;
typedef ap_fixed<17,6> layer7_t;
typedef ap_fixed<17,6> dense5_weight_t;
typedef ap_fixed<17,6> dense5_bias_t;
typedef ap_uint<1> layer7_index;
typedef ap_fixed<12,4,AP_RND_MIN_INF,AP_WRAP,1> prelu6_table_t;
typedef ap_ufixed<16,6> layer8_t;
typedef ap_fixed<9,1> prelu6_param_t;
typedef ap_fixed<13,6> layer9_t;
typedef ap_fixed<13,4,AP_TRN_ZERO,AP_SAT_SYM,0> dense7_weight_t;
typedef ap_fixed<6,2,AP_RND_ZERO,AP_SAT_SYM,0> dense7_bias_t;
typedef ap_uint<1> layer9_index;
typedef ap_fixed<15,8,AP_RND_MIN_INF,AP_WRAP,0> softmax8_exp_table_t;
typedef ap_ufixed<16,7> softmax8_inv_table_t;
typedef ap_ufixed<17,6> softmax8_inv_inp_t;
typedef ap_fixed<9,5,AP_RND_INF,AP_SAT_SYM,0> result_t;
typedef ap_fixed<18,8> softmax8_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
