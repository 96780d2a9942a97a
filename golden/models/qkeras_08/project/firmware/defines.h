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
typedef ap_fixed<12,5,AP_RND_CONV,AP_WRAP,0> input_t;
typedef ap_fixed<17,6,AP_RND_MIN_INF,AP_SAT,0> qconv1_accum_t;
typedef ap_fixed<25,13> qconv1_result_t;
typedef ap_fixed<7,2> weight2_t;
typedef ap_fixed<12,5,AP_RND_CONV,AP_WRAP,0> qconv1_bias_t;
typedef ap_fixed<16,8,AP_RND,AP_SAT,0> qconv1_quantized_relu_table_t;
typedef ap_ufixed<6,2,AP_RND_CONV,AP_SAT,0> layer3_t;
typedef ap_fixed<19,8> norm2_result_t;
typedef ap_fixed<12,5,AP_RND_CONV,AP_WRAP,0> norm2_scale_t;
typedef ap_fixed<12,5,AP_RND_CONV,AP_WRAP,0> norm2_bias_t;
typedef ap_fixed<12,5,AP_RND_CONV,AP_WRAP,0> gmax3_accum_t;
typedef ap_fixed<12,5,AP_RND_CONV,AP_WRAP,0> layer5_t;
typedef ap_fixed<21,9> qdense4_accum_t;
typedef ap_fixed<21,9> qdense4_result_t;
typedef ap_fixed<6,1> weight6_t;
typedef ap_fixed<8,1> bias6_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<34,15> result_t;
typedef ap_fixed<12,5,AP_RND_CONV,AP_WRAP,0> qdense4_alpha_scale_t;
typedef ap_fixed<8,1> bias8_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
