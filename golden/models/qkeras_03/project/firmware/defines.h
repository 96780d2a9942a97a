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
typedef ap_fixed<18,6,AP_TRN,AP_WRAP,2> input_t;
typedef ap_fixed<18,6,AP_TRN,AP_WRAP,2> model_default_t;
typedef ap_fixed<18,6,AP_TRN,AP_WRAP,2> qdense1_result_t;
typedef ap_uint<1> weight2_t;
typedef ap_fixed<18,6,AP_TRN,AP_WRAP,2> qdense1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_uint<1> layer9_t;
typedef ap_fixed<18,6,AP_TRN,AP_WRAP,2> threshold9_t;
typedef ap_fixed<18,6,AP_TRN,AP_WRAP,2> qdense4_result_t;
typedef ap_uint<1> weight6_t;
typedef ap_fixed<18,6,AP_TRN,AP_WRAP,2> qdense4_bias_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<37,13> result_t;
typedef ap_fixed<18,6,AP_TRN,AP_WRAP,2> norm5_scale_t;
typedef ap_fixed<18,6,AP_TRN,AP_WRAP,2> norm5_bias_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
