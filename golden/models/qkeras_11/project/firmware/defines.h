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
typedef ap_fixed<15,5> input_t;
typedef ap_fixed<34,14> dense1_accum_t;
typedef ap_fixed<34,14> dense1_result_t;
typedef ap_fixed<15,5> dense1_weight_t;
typedef ap_fixed<15,5> dense1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<12,3,AP_TRN_ZERO,AP_WRAP,0> layer5_t;
typedef ap_fixed<18,8> qact3_table_t;
typedef ap_fixed<23,8> qdense4_accum_t;
typedef ap_fixed<23,8> qdense4_result_t;
typedef ap_fixed<7,1> weight6_t;
typedef ap_fixed<5,1> bias6_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<15,5> model_default_t;
typedef ap_int<2> layer12_t;
typedef ap_fixed<23,8> threshold_hi_12_t;
typedef ap_fixed<23,8> threshold_lo_12_t;
typedef ap_fixed<11,6,AP_TRN_ZERO,AP_SAT,0> dense6_accum_t;
typedef ap_fixed<21,11> result_t;
typedef ap_fixed<15,5> dense6_weight_t;
typedef ap_fixed<15,5> dense6_bias_t;
typedef ap_uint<1> layer9_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
