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
typedef ap_fixed<14,5,AP_RND,AP_SAT_SYM,0> input_t;
typedef ap_fixed<22,13> qconv1_accum_t;
typedef ap_fixed<14,4> layer2_t;
typedef ap_int<2> weight2_t;
typedef ap_fixed<4,1> bias2_t;
typedef ap_fixed<30,11> qconv1_alpha_result_t;
typedef ap_fixed<15,6> qconv1_alpha_scale_t;
typedef ap_fixed<4,1> bias7_t;
typedef ap_fixed<5,1,AP_RND_CONV,AP_SAT,0> layer4_t;
typedef ap_fixed<18,8> qact2_table_t;
typedef ap_fixed<15,6> qconv3_accum_t;
typedef ap_fixed<15,6> qconv3_result_t;
typedef ap_fixed<8,3> weight5_t;
typedef ap_fixed<6,3> bias5_t;
typedef ap_fixed<31,13> result_t;
typedef ap_fixed<15,6> qconv3_alpha_scale_t;
typedef ap_fixed<6,3> bias8_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
