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
typedef ap_fixed<14,6> q_einsum_dense_batchnorm_accum_t;
typedef ap_fixed<11,6> q_einsum_dense_batchnorm_t;
typedef ap_ufixed<2,32> q_einsum_dense_batchnorm_bias_t;
typedef ap_ufixed<8,3> q_einsum_dense_batchnorm_relu_t;
typedef ap_fixed<18,8> q_einsum_dense_batchnorm_relu_table_t;
typedef ap_ufixed<7,3> q_dense_iq_t;
typedef ap_fixed<13,5> q_dense_accum_t;
typedef ap_fixed<10,5> q_dense_t;
typedef ap_ufixed<7,2> q_dense_relu_t;
typedef ap_fixed<18,8> q_dense_relu_table_t;
typedef ap_ufixed<6,2> q_global_average_pooling1d_iq_t;
typedef ap_ufixed<12,5> q_global_average_pooling1d_accum_t;
typedef ap_ufixed<6,1> q_global_average_pooling1d_t;
typedef ap_fixed<11,3> q_dense_1_accum_t;
typedef ap_fixed<6,2,AP_RND,AP_WRAP,0> q_dense_1_t;
typedef ap_uint<1> layer11_index;
typedef ap_fixed<5,1> q_unary_function_lut_table_t;
typedef ap_fixed<5,1,AP_RND,AP_SAT_SYM,0> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
