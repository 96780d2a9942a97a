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
typedef ap_fixed<9,4> x_t;
typedef ap_fixed<8,4> q_conv2d_iq_t;
typedef ap_fixed<14,6> q_conv2d_accum_t;
typedef ap_fixed<11,6> q_conv2d_t;
typedef ap_ufixed<8,3> q_conv2d_relu_t;
typedef ap_fixed<18,8> q_conv2d_relu_table_t;
typedef ap_fixed<14,6> q_dense_accum_t;
typedef ap_fixed<14,6> result_t;
typedef ap_uint<1> layer7_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
