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
typedef nnet::array<ap_fixed<8,4,AP_RND,AP_WRAP,0>, 2*1> x_t;
typedef ap_fixed<14,6> q_conv2d_accum_t;
typedef nnet::array<ap_fixed<11,6>, 2*1> q_conv2d_t;
typedef ap_fixed<5,1> q_conv2d_weight_t;
typedef ap_ufixed<2,32> q_conv2d_bias_t;
typedef nnet::array<ap_ufixed<7,3,AP_RND,AP_WRAP,0>, 2*1> q_conv2d_relu_t;
typedef ap_fixed<18,8> q_conv2d_relu_table_t;
typedef ap_fixed<14,6> q_dense_accum_t;
typedef nnet::array<ap_fixed<14,6>, 3*1> result_t;
typedef ap_uint<1> layer7_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
