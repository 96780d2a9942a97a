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
typedef nnet::array<ap_fixed<14,5,AP_TRN_ZERO,AP_SAT,0>, 1*1> input_t;
typedef ap_fixed<29,11> conv1_accum_t;
typedef nnet::array<ap_fixed<29,11>, 2*1> conv1_result_t;
typedef ap_fixed<14,5,AP_TRN_ZERO,AP_SAT,0> model_default_t;
typedef ap_fixed<9,3,AP_RND_INF,AP_SAT,0> bias_default_t;
typedef nnet::array<ap_fixed<29,11>, 4*1> layer3_t;
typedef nnet::array<ap_fixed<29,11>, 4*1> layer10_t;
typedef ap_fixed<42,16> conv3_accum_t;
typedef nnet::array<ap_fixed<14,6,AP_RND_ZERO,AP_WRAP,0>, 4*1> layer4_t;
typedef ap_fixed<9,1,AP_RND_CONV,AP_SAT_ZERO,0> conv3_weight_t;
typedef ap_fixed<13,4> conv3_relu_table_t;
typedef nnet::array<ap_ufixed<10,4,AP_RND_CONV,AP_SAT_ZERO,0>, 4*1> layer5_t;
typedef nnet::array<ap_fixed<14,5,AP_TRN_ZERO,AP_SAT,0>, 4*1> layer6_t;
typedef ap_fixed<14,5,AP_TRN_ZERO,AP_SAT,0> gavg5_accum_t;
typedef nnet::array<ap_fixed<14,5,AP_TRN_ZERO,AP_SAT,0>, 4*1> layer7_t;
typedef nnet::array<ap_fixed<14,5,AP_TRN_ZERO,AP_SAT,0>, 4*1> result_t;
typedef ap_uint<1> layer8_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
