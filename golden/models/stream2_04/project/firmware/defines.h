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
typedef ap_fixed<20,8> qconv1_accum_t;
typedef nnet::array<ap_fixed<15,6,AP_TRN,AP_SAT_ZERO,0>, 2*1> layer2_t;
typedef ap_fixed<8,1> weight2_t;
typedef ap_fixed<8,1,AP_RND_INF,AP_WRAP,2> qconv1_bias_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> layer3_t;
typedef ap_fixed<18,8> qconv1_linear_table_t;
typedef nnet::array<ap_ufixed<8,2,AP_RND_CONV,AP_SAT,0>, 2*1> layer4_t;
typedef ap_fixed<18,8> qact2_table_t;
typedef ap_fixed<13,7> qconv3_accum_t;
typedef nnet::array<ap_fixed<13,7>, 3*1> qconv3_result_t;
typedef ap_int<2> weight5_t;
typedef ap_fixed<5,1> bias5_t;
typedef nnet::array<ap_fixed<13,7>, 4*1> layer7_t;
typedef ap_fixed<16,6> gavg5_accum_t;
typedef nnet::array<ap_fixed<16,6>, 4*1> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
