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
typedef ap_fixed<22,12> qdense1_accum_t;
typedef ap_fixed<22,12> qdense1_result_t;
typedef ap_int<2> weight2_t;
typedef ap_fixed<8,1> bias2_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,6> model_default_t;
typedef ap_int<2> layer10_t;
typedef ap_fixed<22,12> threshold_hi_10_t;
typedef ap_fixed<22,12> threshold_lo_10_t;
typedef ap_fixed<12,8> qdense4_accum_t;
typedef ap_fixed<12,8> qdense4_result_t;
typedef ap_int<2> weight6_t;
typedef ap_fixed<6,2> bias6_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<16,6> result_t;
typedef struct exponent_scale8_t {ap_uint<1> sign;ap_int<3> weight; } exponent_scale8_t;
typedef ap_fixed<6,2> bias8_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
