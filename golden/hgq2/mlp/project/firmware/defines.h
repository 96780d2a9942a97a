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
typedef ap_fixed<15,7> q_dense_accum_t;
typedef ap_fixed<12,7> q_dense_t;
typedef ap_uint<1> layer3_index;
typedef ap_ufixed<8,3> q_dense_relu_t;
typedef ap_fixed<18,8> q_dense_relu_table_t;
typedef ap_fixed<14,6> q_dense_1_accum_t;
typedef ap_fixed<11,6> q_dense_1_t;
typedef ap_uint<1> layer6_index;
typedef ap_ufixed<8,3> q_dense_1_relu_t;
typedef ap_fixed<18,8> q_dense_1_relu_table_t;
typedef ap_fixed<13,5> q_dense_2_accum_t;
typedef ap_fixed<13,5> result_t;
typedef ap_uint<1> layer9_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
