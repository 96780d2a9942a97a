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
typedef ap_fixed<16,4> input2_t;
typedef ap_fixed<16,4> model_default_t;
typedef ap_fixed<11,3> layer3_t;
typedef ap_fixed<16,4> dense1_weight_t;
typedef ap_fixed<6,1,AP_RND_MIN_INF,AP_SAT_SYM,0> dense1_bias_t;
typedef ap_uint<1> layer3_index;
typedef ap_fixed<16,8> dense2_result_t;
typedef ap_fixed<16,4> dense2_weight_t;
typedef ap_fixed<16,4> dense2_bias_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<16,4> layer5_t;
typedef ap_fixed<18,8> dense2_softsign_table_t;
typedef ap_fixed<16,5> sub3_result_t;
typedef ap_fixed<16,4> layer7_t;
typedef ap_fixed<18,8> softplus4_table_t;
typedef ap_fixed<16,8> mul5_result_t;
typedef ap_fixed<16,8> dense6_result_t;
typedef ap_fixed<16,4> dense6_weight_t;
typedef ap_fixed<16,4> dense6_bias_t;
typedef ap_uint<1> layer9_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
