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
typedef ap_fixed<16,5,AP_TRN_ZERO,AP_SAT,0> input_t;
typedef ap_fixed<16,5,AP_TRN_ZERO,AP_SAT,0> model_default_t;
typedef ap_fixed<28,11> qdense1_result_t;
typedef ap_fixed<8,2> weight2_t;
typedef ap_fixed<4,1> bias2_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<45,17> qnorm2_result_t;
typedef ap_fixed<16,5,AP_TRN_ZERO,AP_SAT,0> qnorm2_scale_t;
typedef ap_fixed<16,5,AP_TRN_ZERO,AP_SAT,0> qnorm2_bias_t;
typedef ap_ufixed<6,1,AP_RND_CONV,AP_SAT,0> layer5_t;
typedef ap_fixed<18,8> qact3_table_t;
typedef ap_fixed<15,8> qdense4_accum_t;
typedef ap_fixed<15,8> result_t;
typedef ap_fixed<5,3> weight6_t;
typedef ap_fixed<8,1> bias6_t;
typedef ap_uint<1> layer6_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
