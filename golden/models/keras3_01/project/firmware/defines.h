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
typedef ap_fixed<11,4,AP_TRN_ZERO,AP_SAT,0> input_t;
typedef ap_fixed<11,4,AP_TRN_ZERO,AP_SAT,0> layer2_t;
typedef ap_fixed<11,4,AP_TRN_ZERO,AP_SAT,0> model_default_t;
typedef ap_fixed<11,4,AP_TRN_ZERO,AP_SAT,0> layer3_t;
typedef ap_uint<1> layer3_index;
typedef ap_fixed<11,4,AP_TRN_ZERO,AP_SAT,0> layer4_t;
typedef ap_fixed<18,8> dense2_tanh_table_t;
typedef ap_fixed<11,4,AP_TRN_ZERO,AP_SAT,0> layer6_t;
typedef ap_uint<1> bias6_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<11,4,AP_TRN_ZERO,AP_SAT,0> layer7_t;
typedef ap_fixed<11,4,AP_TRN_ZERO,AP_SAT,0> layer8_t;
typedef ap_ufixed<16,0> slope8_t;
typedef ap_ufixed<2,0> shift8_t;
typedef ap_fixed<18,8> hard_sigmoid6_table_t;
typedef ap_fixed<11,4,AP_TRN_ZERO,AP_SAT,0> layer9_t;
typedef ap_uint<1> layer9_index;
typedef ap_fixed<11,4,AP_TRN_ZERO,AP_SAT,0> result_t;
typedef ap_fixed<18,8> softmax8_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax8_exp_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax8_inv_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax8_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
