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
typedef nnet::array<ap_fixed<15,6>, 5*1> input_t;
typedef ap_fixed<25,13> dense1_accum_t;
typedef nnet::array<ap_fixed<15,6>, 5*1> layer2_t;
typedef ap_fixed<6,3,AP_TRN_ZERO,AP_SAT,0> Dense_weight_t;
typedef ap_fixed<6,1,AP_RND_MIN_INF,AP_SAT,0> Dense_bias_t;
typedef ap_uint<1> layer2_index;
typedef nnet::array<ap_fixed<15,6>, 5*1> layer3_t;
typedef ap_ufixed<8,-1> ParametrizedActivation_default_t;
typedef ap_fixed<18,8> relu2_table_t;
typedef ap_fixed<25,13> dense3_accum_t;
typedef nnet::array<ap_fixed<15,6>, 6*1> layer4_t;
typedef ap_uint<1> layer4_index;
typedef nnet::array<ap_fixed<15,6>, 6*1> layer5_t;
typedef ap_fixed<18,8> relu4_table_t;
typedef ap_fixed<25,13> dense5_accum_t;
typedef nnet::array<ap_fixed<15,6>, 8*1> layer6_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<11,4> dense5_hard_sigmoid_table_t;
typedef nnet::array<ap_ufixed<14,6,AP_RND_ZERO,AP_SAT_ZERO,0>, 8*1> layer7_t;
typedef ap_ufixed<16,0> slope7_t;
typedef ap_ufixed<2,0> shift7_t;
typedef ap_fixed<19,6,AP_RND_MIN_INF,AP_WRAP,0> dense6_accum_t;
typedef nnet::array<ap_fixed<15,6>, 4*1> result_t;
typedef ap_uint<1> layer8_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
