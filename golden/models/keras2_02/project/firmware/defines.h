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
typedef ap_fixed<16,4> input_t;
typedef ap_fixed<35,11> conv1_accum_t;
typedef ap_fixed<35,11> conv1_result_t;
typedef ap_fixed<16,4> conv1_weight_t;
typedef ap_fixed<16,4> conv1_bias_t;
typedef ap_fixed<16,4> layer3_t;
typedef ap_fixed<18,8> conv1_relu_table_t;
typedef ap_fixed<16,4> maxpool2_accum_t;
typedef ap_fixed<16,4> layer4_t;
typedef ap_fixed<15,3> dense4_accum_t;
typedef ap_fixed<36,12> dense4_result_t;
typedef ap_fixed<16,4> dense4_weight_t;
typedef ap_fixed<16,4> dense4_bias_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<20,8,AP_RND_CONV,AP_SAT,0> dense4_sigmoid_table_t;
typedef ap_fixed<16,4> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
