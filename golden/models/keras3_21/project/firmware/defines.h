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
typedef nnet::array<ap_int<6>, 5*1> input_t;
typedef nnet::array<ap_fixed<16,6>, 3*1> input2_t;
typedef ap_fixed<26,16> dense1_accum_t;
typedef nnet::array<ap_fixed<26,16>, 8*1> dense1_result_t;
typedef ap_fixed<16,6> dense1_weight_t;
typedef ap_fixed<16,6> dense1_bias_t;
typedef ap_uint<1> layer3_index;
typedef nnet::array<ap_fixed<16,6>, 8*1> layer4_t;
typedef ap_fixed<18,8> dense1_relu_table_t;
typedef ap_fixed<35,15> dense2_accum_t;
typedef nnet::array<ap_fixed<35,15>, 6*1> dense2_result_t;
typedef ap_fixed<16,6> dense2_weight_t;
typedef ap_fixed<16,6> dense2_bias_t;
typedef ap_uint<1> layer5_index;
typedef nnet::array<ap_fixed<35,15>, 14*1> concat3_result_t;
typedef nnet::array<ap_fixed<52,22>, 14*1> norm4_result_t;
typedef ap_fixed<16,6> norm4_scale_t;
typedef ap_fixed<16,6> norm4_bias_t;
typedef ap_fixed<73,33> dense5_accum_t;
typedef nnet::array<ap_fixed<13,4>, 4*1> layer8_t;
typedef ap_fixed<16,6> dense5_weight_t;
typedef ap_fixed<16,6> dense5_bias_t;
typedef ap_uint<1> layer8_index;
typedef nnet::array<ap_fixed<16,6>, 4*1> layer9_t;
typedef ap_fixed<18,8> dense5_softplus_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
