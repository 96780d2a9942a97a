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
typedef nnet::array<ap_fixed<18,7>, 1*1> input_t;
typedef ap_fixed<18,7> model_default_t;
typedef nnet::array<ap_fixed<18,7>, 4*1> layer2_t;
typedef nnet::array<ap_fixed<18,7>, 4*1> layer3_t;
typedef ap_fixed<18,8> relu1_table_t;
typedef nnet::array<ap_fixed<18,7>, 4*1> layer12_t;
typedef nnet::array<ap_fixed<18,7>, 4*1> layer4_t;
typedef nnet::array<ap_fixed<18,7>, 4*1> layer5_t;
typedef nnet::array<ap_fixed<18,7>, 4*1> layer6_t;
typedef ap_fixed<18,8> relu2_table_t;
typedef nnet::array<ap_fixed<18,7>, 4*1> layer7_t;
typedef nnet::array<ap_fixed<18,7>, 10*1> layer9_t;
typedef ap_uint<1> layer9_index;
typedef ap_ufixed<10,4,AP_RND,AP_SAT,0> softmax_inp_norm_t;
typedef ap_ufixed<16,1,AP_RND,AP_SAT,0> softmax_exp_table_t;
typedef ap_ufixed<14,4,AP_RND,AP_SAT,0> softmax_inv_inp_t;
typedef ap_ufixed<16,1,AP_RND,AP_SAT,0> softmax_inv_table_t;
typedef nnet::array<ap_fixed<18,7>, 10*1> result_t;
typedef ap_fixed<18,8> softmax_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
