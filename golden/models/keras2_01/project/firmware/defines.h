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
typedef ap_fixed<16,4> input_t;
typedef ap_fixed<17,9> dense1_accum_t;
typedef ap_fixed<17,9> dense1_result_t;
typedef ap_fixed<16,4> dense1_weight_t;
typedef ap_fixed<16,4> dense1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,4> layer5_t;
typedef ap_fixed<18,8> relu3_table_t;
typedef ap_fixed<17,9> dense4_accum_t;
typedef ap_fixed<17,9> dense4_result_t;
typedef ap_fixed<16,4> dense4_weight_t;
typedef ap_fixed<16,4> dense4_bias_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<16,4> layer8_t;
typedef ap_ufixed<8,0> leaky5_param_t;
typedef ap_fixed<18,8> leaky5_table_t;
typedef ap_fixed<17,9> dense6_accum_t;
typedef ap_fixed<17,9> dense6_result_t;
typedef ap_fixed<16,4> dense6_weight_t;
typedef ap_fixed<16,4> dense6_bias_t;
typedef ap_uint<1> layer9_index;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax7_accum_t;
typedef ap_fixed<16,4> result_t;
typedef ap_fixed<18,8> softmax7_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax7_exp_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax7_inv_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax7_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
