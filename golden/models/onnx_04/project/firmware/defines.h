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
typedef ap_fixed<16,6> layer20_t;
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<36,16> Dense_MatMul_0_accum_t;
typedef ap_fixed<15,5,AP_RND_MIN_INF,AP_SAT,0> layer23_t;
typedef ap_uint<1> layer23_index;
typedef ap_uint<1> bn_Add_0_scale_precision;
typedef ap_fixed<17,7> bn_Add_0_result_t;
typedef ap_uint<1> scale21_t;
typedef ap_fixed<16,6> bn_add_0_bias_t;
typedef ap_fixed<16,6> layer14_t;
typedef ap_fixed<18,8> Sigmoid_0_table_t;
typedef ap_fixed<36,16> Dense_MatMul_1_accum_t;
typedef ap_fixed<15,5,AP_RND_MIN_INF,AP_SAT,0> layer24_t;
typedef ap_uint<1> layer24_index;
typedef ap_fixed<16,6> layer16_t;
typedef ap_fixed<18,8> Relu_0_table_t;
typedef ap_fixed<35,15> Dense_MatMul_2_accum_t;
typedef ap_fixed<15,5,AP_RND_MIN_INF,AP_SAT,0> layer25_t;
typedef ap_uint<1> layer25_index;
typedef ap_uint<1> bn_Add_1_scale_precision;
typedef ap_fixed<17,7> bn_Add_1_result_t;
typedef ap_uint<1> scale22_t;
typedef ap_fixed<16,6> bn_add_1_bias_t;
typedef ap_fixed<19,8,AP_RND_INF,AP_SAT,0> Softmax_0_exp_table_t;
typedef ap_ufixed<16,7,AP_TRN,AP_SAT,0> Softmax_0_inv_table_t;
typedef ap_fixed<16,6> result_t;
typedef ap_fixed<18,8> Softmax_0_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> Softmax_0_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
