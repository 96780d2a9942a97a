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
typedef ap_fixed<13,6,AP_RND_MIN_INF,AP_WRAP,0> input_t;
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<23,11> qdense1_result_t;
typedef ap_fixed<6,1> weight2_t;
typedef ap_fixed<4,1> bias2_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<40,18> qdense1_alpha_result_t;
typedef ap_fixed<16,6> qdense1_alpha_scale_t;
typedef ap_fixed<4,1> bias8_t;
typedef ap_fixed<15,7> qact2_table_t;
typedef ap_fixed<6,2,AP_RND_CONV,AP_SAT,0> layer4_t;
typedef ap_fixed<10,3,AP_TRN_ZERO,AP_WRAP,0> qact2_param_t;
typedef ap_fixed<17,7> qdense3_result_t;
typedef ap_fixed<4,1> weight5_t;
typedef ap_fixed<16,6> qdense3_bias_t;
typedef ap_uint<1> layer5_index;
typedef ap_fixed<34,14> qdense3_alpha_result_t;
typedef ap_fixed<16,6> qdense3_alpha_scale_t;
typedef ap_fixed<16,6> qdense3_alpha_bias_t;
typedef ap_ufixed<2,0> qact4_slope_prec;
typedef ap_ufixed<2,0> qact4_shift_prec;
typedef ap_fixed<6,1,AP_RND_CONV,AP_SAT,0> result_t;
typedef ap_ufixed<2,0> slope7_t;
typedef ap_ufixed<2,0> shift7_t;
typedef ap_fixed<18,8> qact4_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
