#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 19
#define N_INPUT_2_1 2
#define N_OUTPUTS_2 9
#define N_FILT_2 2
#define N_SIZE_1_8 3
#define N_SIZE_2_8 3
#define N_SIZE_3_8 2
#define OUT_HEIGHT_5 2
#define OUT_WIDTH_5 2
#define N_FILT_5 3
#define OUT_HEIGHT_5 2
#define OUT_WIDTH_5 2
#define N_FILT_5 3
#define OUT_HEIGHT_7 1
#define OUT_WIDTH_7 1
#define N_FILT_7 3

// hls-fpga-machine-learning insert layer-precision
typedef nnet::array<ap_fixed<8,2,AP_TRN,AP_SAT_SYM,0>, 2*1> input_t;
typedef ap_fixed<10,2,AP_RND_MIN_INF,AP_SAT,0> conv1d_1_accum_t;
typedef nnet::array<ap_fixed<10,4>, 2*1> layer2_t;
typedef ap_fixed<9,4,AP_RND_CONV,AP_SAT_SYM,0> conv1d_1_weight_t;
typedef ap_fixed<11,2,AP_TRN,AP_SAT_SYM,0> conv1d_1_bias_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> layer8_t;
typedef ap_fixed<16,6> model_default_t;
typedef nnet::array<ap_fixed<7,5,AP_RND_ZERO,AP_WRAP,2>, 3*1> layer5_t;
typedef ap_uint<1> zero_bias5_t;
typedef nnet::array<ap_fixed<16,6>, 3*1> layer6_t;
typedef ap_fixed<18,8> separab_3_linear_table_t;
typedef nnet::array<ap_fixed<12,3,AP_RND_ZERO,AP_WRAP,3>, 3*1> result_t;

#endif
