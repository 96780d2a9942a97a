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
typedef nnet::array<ap_fixed<13,5>, 5*1> input_t;
typedef ap_fixed<15,4,AP_RND_MIN_INF,AP_WRAP,1> Dense_default_t;
typedef nnet::array<ap_fixed<15,4,AP_RND_MIN_INF,AP_WRAP,1>, 5*1> layer2_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<15,3,AP_RND_MIN_INF,AP_SAT_ZERO,0> leaky2_table_t;
typedef nnet::array<ap_fixed<12,4,AP_RND_ZERO,AP_SAT_ZERO,0>, 5*1> layer3_t;
typedef ap_fixed<13,5> model_default_t;
typedef nnet::array<ap_fixed<15,4,AP_RND_MIN_INF,AP_WRAP,1>, 4*1> layer4_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<15,6,AP_TRN_ZERO,AP_SAT_SYM,0> dense3_sigmoid_table_t;
typedef nnet::array<ap_fixed<14,5,AP_TRN,AP_SAT_SYM,0>, 4*1> layer5_t;
typedef nnet::array<ap_fixed<28,11>, 4*1> norm4_result_t;
typedef ap_fixed<13,5> BatchNormalization_scale_t;
typedef ap_fixed<13,5> BatchNormalization_bias_t;
typedef nnet::array<ap_fixed<15,4,AP_RND_MIN_INF,AP_WRAP,1>, 4*1> layer7_t;
typedef ap_uint<1> layer7_index;
typedef ap_fixed<15,6,AP_TRN_ZERO,AP_SAT_SYM,0> linear6_table_t;
typedef nnet::array<ap_fixed<14,5,AP_TRN,AP_SAT_SYM,0>, 4*1> layer8_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> Softmax_accum_t;
typedef nnet::array<ap_fixed<13,5>, 4*1> result_t;
typedef ap_fixed<18,8> softmax7_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax7_exp_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax7_inv_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax7_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
