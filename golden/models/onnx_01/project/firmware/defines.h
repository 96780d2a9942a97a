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
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<16,6> layer17_t;
typedef ap_uint<1> layer17_index;
typedef ap_uint<1> bn_Add_0_scale_precision;
typedef ap_fixed<16,6> layer15_t;
typedef ap_uint<1> scale15_t;
typedef ap_fixed<16,6> layer9_t;
typedef ap_fixed<18,8> Tanh_0_table_t;
typedef ap_fixed<16,6> layer18_t;
typedef ap_uint<1> layer18_index;
typedef ap_fixed<16,6> layer11_t;
typedef ap_fixed<18,8> LeakyRelu_0_table_t;
typedef ap_fixed<16,6> layer19_t;
typedef ap_uint<1> layer19_index;
typedef ap_uint<1> bn_Add_1_scale_precision;
typedef ap_fixed<16,6> layer16_t;
typedef ap_uint<1> scale16_t;
typedef ap_fixed<16,6> result_t;
typedef ap_fixed<18,8> Sigmoid_0_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
