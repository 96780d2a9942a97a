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
typedef nnet::array<ap_fixed<16,6>, 1*1> input_t;
typedef ap_fixed<15,7> qconv1_accum_t;
typedef nnet::array<ap_fixed<15,7>, 4*1> qconv1_result_t;
typedef ap_fixed<6,1> weight2_t;
typedef ap_fixed<8,2> bias2_t;
typedef nnet::array<ap_ufixed<7,2,AP_RND_CONV,AP_SAT,0>, 4*1> layer4_t;
typedef ap_fixed<18,8> qact2_table_t;
typedef nnet::array<ap_ufixed<7,2,AP_RND_CONV,AP_SAT,0>, 4*1> layer5_t;
typedef ap_fixed<18,6> dense5_accum_t;
typedef nnet::array<ap_fixed<15,7>, 4*1> dense5_result_t;
typedef ap_fixed<8,3,AP_RND_CONV,AP_SAT,0> dense5_weight_t;
typedef ap_fixed<16,6> dense5_bias_t;
typedef ap_uint<1> layer7_index;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense5_softmax_accum_t;
typedef nnet::array<ap_fixed<16,6>, 4*1> result_t;
typedef ap_fixed<18,8> dense5_softmax_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense5_softmax_exp_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense5_softmax_inv_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense5_softmax_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
