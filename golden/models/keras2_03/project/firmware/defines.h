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
typedef ap_fixed<15,6> input_t;
typedef ap_fixed<13,4> Dense_accum_t;
typedef ap_fixed<24,11> dense2_result_t;
typedef ap_fixed<6,2,AP_RND,AP_SAT_ZERO,0> Dense_weight_t;
typedef ap_uint<1> bias2_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<15,6> input4_t;
typedef ap_fixed<15,6> layer5_t;
typedef ap_fixed<24,11> PReLU_param_t;
typedef ap_fixed<18,8> prelu3_table_t;
typedef ap_fixed<26,12> dense1_result_t;
typedef ap_fixed<7,2> dense1_weight_t;
typedef ap_fixed<8,2> Dense_bias_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<15,6> layer7_t;
typedef ap_fixed<15,6> model_default_t;
typedef ap_fixed<18,8> dense1_elu_table_t;
typedef ap_fixed<16,7> add4_result_t;
typedef ap_fixed<16,7> concat5_result_t;
typedef ap_fixed<27,14> dense6_result_t;
typedef ap_uint<1> layer10_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
