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
typedef ap_fixed<15,5,AP_RND_MIN_INF,AP_SAT,0> input_t;
typedef ap_fixed<19,8> Dense_MatMul_0_accum_t;
typedef ap_fixed<19,8> Dense_MatMul_0_result_t;
typedef ap_fixed<15,5,AP_RND_MIN_INF,AP_SAT,0> model_default_t;
typedef ap_uint<1> layer25_index;
typedef ap_fixed<15,5,AP_RND_MIN_INF,AP_SAT,0> layer15_t;
typedef ap_fixed<18,8> LeakyRelu_0_table_t;
typedef ap_fixed<19,8> Dense_MatMul_1_accum_t;
typedef ap_fixed<19,8> Dense_MatMul_1_result_t;
typedef ap_uint<1> layer26_index;
typedef ap_fixed<15,5,AP_RND_MIN_INF,AP_SAT,0> layer18_t;
typedef ap_fixed<18,8> Tanh_0_table_t;
typedef ap_fixed<19,8> Dense_MatMul_2_accum_t;
typedef ap_fixed<19,8> result_t;
typedef ap_uint<1> layer27_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
