#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 5
#define N_INPUT_2_1 5
#define N_INPUT_3_1 2
#define OUT_HEIGHT_2 4
#define OUT_WIDTH_2 4
#define N_FILT_2 2
#define OUT_HEIGHT_2 4
#define OUT_WIDTH_2 4
#define N_FILT_2 2
#define OUT_HEIGHT_2 4
#define OUT_WIDTH_2 4
#define N_FILT_2 2
#define OUT_HEIGHT_13 6
#define OUT_WIDTH_13 6
#define N_CHAN_13 2
#define OUT_HEIGHT_5 4
#define OUT_WIDTH_5 4
#define N_FILT_5 2
#define OUT_HEIGHT_5 4
#define OUT_WIDTH_5 4
#define N_FILT_5 2
#define OUT_HEIGHT_8 2
#define OUT_WIDTH_8 2
#define N_FILT_8 2
#define N_SIZE_0_9 8
#define N_LAYER_10 4

// hls-fpga-machine-learning insert layer-precision
typedef nnet::array<ap_fixed<9,4,AP_RND_ZERO,AP_SAT_SYM,0>, 2*1> input_t;
typedef ap_fixed<12,2,AP_RND_ZERO,AP_SAT,0> conv2d_1_accum_t;
typedef nnet::array<ap_fixed<10,4,AP_TRN,AP_SAT,0>, 2*1> layer2_t;
typedef ap_fixed<12,1> conv2d_1_weight_t;
typedef ap_ufixed<11,1,AP_RND_CONV,AP_SAT,0> conv2d_1_bias_t;
typedef nnet::array<ap_ufixed<10,2,AP_RND_INF,AP_WRAP,2>, 2*1> layer4_t;
typedef ap_fixed<18,8> activat_2_table_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> layer12_t;
typedef nnet::array<ap_fixed<16,6>, 2*1> layer13_t;
typedef ap_fixed<10,2,AP_RND_ZERO,AP_SAT,0> conv2d_3_accum_t;
typedef nnet::array<ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT,0>, 2*1> layer5_t;
typedef ap_fixed<10,0,AP_RND_INF,AP_WRAP,3> conv2d_3_weight_t;
typedef ap_fixed<10,1,AP_RND_CONV,AP_SAT_ZERO,0> conv2d_3_bias_t;
typedef nnet::array<ap_fixed<10,4>, 2*1> layer7_t;
typedef ap_fixed<16,8> model_default_t;
typedef nnet::array<ap_fixed<10,4>, 2*1> layer8_t;
typedef ap_fixed<10,2,AP_RND_INF,AP_SAT,0> dense_7_accum_t;
typedef nnet::array<ap_fixed<12,4,AP_RND_CONV,AP_SAT,0>, 4*1> result_t;
typedef ap_fixed<12,3,AP_RND_CONV,AP_WRAP,1> dense_7_weight_t;
typedef ap_fixed<12,1,AP_RND_INF,AP_WRAP,2> dense_7_bias_t;
typedef ap_uint<1> layer10_index;

#endif
