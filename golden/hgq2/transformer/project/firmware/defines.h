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
typedef ap_fixed<8,4,AP_RND,AP_WRAP,0> x_t;
typedef ap_fixed<14,6> q_einsum_dense_accum_t;
typedef ap_fixed<9,4> q_einsum_dense_t;
typedef ap_ufixed<2,32> q_einsum_dense_bias_t;
typedef ap_fixed<8,4> q_einsum_dense_1_iq_t;
typedef ap_fixed<13,5> q_einsum_dense_1_accum_t;
typedef ap_fixed<8,3> q_einsum_dense_1_t;
typedef ap_ufixed<2,32> q_einsum_dense_1_bias_t;
typedef ap_fixed<8,4> q_einsum_dense_2_iq_t;
typedef ap_fixed<13,5> q_einsum_dense_2_accum_t;
typedef ap_fixed<9,4> q_einsum_dense_2_t;
typedef ap_ufixed<2,32> q_einsum_dense_2_bias_t;
typedef ap_fixed<7,3> quantizer_t;
typedef ap_fixed<8,4> quantizer_1_t;
typedef ap_fixed<15,7> q_einsum_accum_t;
typedef ap_fixed<15,7> q_einsum_t;
typedef ap_ufixed<6,2,AP_RND_CONV,AP_SAT,0> q_softmax_exp_table_t;
typedef ap_ufixed<6,2,AP_RND_CONV,AP_SAT,0> q_softmax_inv_table_t;
typedef ap_ufixed<7,3,AP_RND,AP_WRAP,0> q_softmax_inv_inp_t;
typedef ap_ufixed<9,5,AP_RND,AP_WRAP,0> q_softmax_inp_norm_t;
typedef ap_ufixed<13,3> q_softmax_accum_t;
typedef ap_ufixed<6,1> q_softmax_t;
typedef ap_fixed<18,8> q_softmax_table_t;
typedef ap_fixed<8,4> q_einsum_dense_3_iq_t;
typedef ap_fixed<13,5> q_einsum_dense_3_accum_t;
typedef ap_fixed<9,4> q_einsum_dense_3_t;
typedef ap_ufixed<2,32> q_einsum_dense_3_bias_t;
typedef ap_ufixed<5,1> quantizer_2_t;
typedef ap_fixed<8,4> quantizer_3_t;
typedef ap_fixed<15,7> q_einsum_1_accum_t;
typedef ap_fixed<9,4> q_einsum_1_t;
typedef ap_fixed<8,4> q_einsum_dense_4_iq_t;
typedef ap_fixed<13,5> q_einsum_dense_4_accum_t;
typedef ap_fixed<8,3> q_einsum_dense_4_t;
typedef ap_ufixed<2,32> q_einsum_dense_4_bias_t;
typedef ap_fixed<8,4> quantizer_4_t;
typedef ap_fixed<7,3> quantizer_5_t;
typedef ap_fixed<9,5> q_add_t;
typedef ap_fixed<9,5> q_einsum_dense_5_iq_t;
typedef ap_fixed<14,6> q_einsum_dense_5_accum_t;
typedef ap_fixed<11,6> q_einsum_dense_5_t;
typedef ap_ufixed<2,32> q_einsum_dense_5_bias_t;
typedef ap_ufixed<8,3> q_einsum_dense_5_relu_t;
typedef ap_fixed<18,8> q_einsum_dense_5_relu_table_t;
typedef ap_ufixed<7,3> q_global_average_pooling1d_iq_t;
typedef ap_ufixed<13,6> q_global_average_pooling1d_accum_t;
typedef ap_ufixed<7,2> q_global_average_pooling1d_t;
typedef ap_fixed<12,4> q_dense_accum_t;
typedef ap_fixed<12,4> result_t;
typedef ap_uint<1> layer28_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
