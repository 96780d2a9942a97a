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
typedef ap_fixed<14,6,AP_TRN,AP_SAT,0> input_t;
typedef ap_fixed<21,8> conv1_accum_t;
typedef ap_fixed<21,8> conv1_result_t;
typedef ap_fixed<14,6,AP_TRN,AP_SAT,0> conv1_weight_t;
typedef ap_fixed<14,6,AP_TRN,AP_SAT,0> conv1_bias_t;
typedef ap_fixed<14,6,AP_TRN,AP_SAT,0> layer4_t;
typedef ap_fixed<21,8> relu3_param_t;
typedef ap_fixed<18,8> relu3_table_t;
typedef ap_fixed<14,6,AP_TRN,AP_SAT,0> maxpool4_accum_t;
typedef ap_fixed<14,6,AP_TRN,AP_SAT,0> layer5_t;
typedef ap_fixed<21,8> dense6_accum_t;
typedef ap_fixed<12,4> layer7_t;
typedef ap_fixed<14,6,AP_TRN,AP_SAT,0> dense6_weight_t;
typedef ap_fixed<14,6,AP_TRN,AP_SAT,0> dense6_bias_t;
typedef ap_uint<1> layer7_index;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense6_softmax_accum_t;
typedef ap_ufixed<15,4> dense6_softmax_inv_table_t;
typedef ap_ufixed<15,8> dense6_softmax_inv_inp_t;
typedef ap_fixed<14,6,AP_TRN,AP_SAT,0> result_t;
typedef ap_fixed<18,8> dense6_softmax_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense6_softmax_exp_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
