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
typedef nnet::array<ap_fixed<8,4,AP_RND_CONV,AP_SAT_ZERO,0>, 4*1> input_t;
typedef ap_fixed<12,2,AP_TRN,AP_SAT,0> dense_1_accum_t;
typedef nnet::array<ap_fixed<11,3,AP_RND,AP_SAT,0>, 5*1> layer2_t;
typedef ap_fixed<9,1,AP_RND_INF,AP_SAT_ZERO,0> dense_1_weight_t;
typedef ap_fixed<12,0,AP_RND_INF,AP_SAT_ZERO,0> dense_1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<16,5,AP_RND,AP_SAT,0> activat_2_exp_table_t;
typedef ap_fixed<14,4,AP_RND,AP_SAT,0> activat_2_inv_table_t;
typedef nnet::array<ap_fixed<16,3,AP_RND_INF,AP_SAT,0>, 5*1> result_t;
typedef ap_fixed<18,8> activat_2_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> activat_2_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
