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
typedef nnet::array<ap_fixed<19,7>, 1*1> input_t;
typedef ap_fixed<19,7> model_default_t;
typedef nnet::array<ap_fixed<19,7>, 2*1> layer2_t;
typedef nnet::array<ap_fixed<19,7>, 2*1> layer13_t;
typedef ap_fixed<12,6> conv2_accum_t;
typedef nnet::array<ap_fixed<33,12>, 2*1> conv2_result_t;
typedef ap_fixed<10,1,AP_RND,AP_SAT,0> conv2_weight_t;
typedef ap_int<3> conv2_bias_t;
typedef nnet::array<ap_fixed<19,7>, 2*1> layer4_t;
typedef nnet::array<ap_fixed<15,6>, 1*1> layer5_t;
typedef nnet::array<ap_fixed<15,6>, 1*1> layer6_t;
typedef nnet::array<ap_fixed<15,6>, 3*1> layer7_t;
typedef ap_fixed<14,5> Dense_accum_t;
typedef nnet::array<ap_fixed<19,7>, 8*1> layer9_t;
typedef ap_fixed<19,7> Dense_weight_t;
typedef ap_uint<1> layer9_index;
typedef nnet::array<ap_fixed<19,7>, 8*1> result_t;
typedef ap_fixed<18,8> dense8_softmax_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense8_softmax_exp_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense8_softmax_inv_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> dense8_softmax_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
