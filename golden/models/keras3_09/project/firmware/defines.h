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
typedef ap_fixed<11,4,AP_RND_CONV,AP_SAT_SYM,0> input_t;
typedef ap_fixed<11,4,AP_RND_CONV,AP_SAT_SYM,0> model_default_t;
typedef ap_fixed<25,11> dense1_result_t;
typedef ap_fixed<11,4,AP_RND_CONV,AP_SAT_SYM,0> dense1_weight_t;
typedef ap_fixed<11,4,AP_RND_CONV,AP_SAT_SYM,0> dense1_bias_t;
typedef ap_fixed<14,4,AP_TRN,AP_SAT,0> layer3_t;
typedef ap_fixed<18,8> dense1_relu_table_t;
typedef ap_fixed<12,7,AP_TRN,AP_SAT,0> dense2_accum_t;
typedef ap_fixed<25,8> dense2_result_t;
typedef ap_fixed<8,1> dense2_weight_t;
typedef ap_fixed<11,4,AP_RND_CONV,AP_SAT_SYM,0> dense2_bias_t;
typedef ap_fixed<25,8,AP_TRN,AP_SAT,0> concat3_result_t;
typedef ap_fixed<16,6> layer6_t;
typedef ap_fixed<18,8> tanh4_table_t;
typedef ap_fixed<25,8,AP_TRN,AP_SAT,0> concat5_result_t;
typedef ap_ufixed<12,6> result_t;
typedef ap_fixed<18,8> softmax6_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax6_exp_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax6_inv_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax6_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
