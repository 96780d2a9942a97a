#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 2
#define N_INPUT_2_1 4
#define N_INPUT_3_1 2
#define OUT_HEIGHT_2 3
#define OUT_WIDTH_2 5
#define N_CHAN_2 2
#define OUT_HEIGHT_3 2
#define OUT_WIDTH_3 4
#define N_FILT_3 2
#define OUT_HEIGHT_5 2
#define OUT_WIDTH_5 2
#define N_FILT_5 2
#define OUT_HEIGHT_9 2
#define OUT_WIDTH_9 2
#define N_FILT_9 3
#define N_FILT_8 3

// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<7,4,AP_RND_ZERO,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<7,4,AP_RND_ZERO,AP_SAT_ZERO,0> layer2_t;
typedef ap_fixed<13,2,AP_RND_MIN_INF,AP_SAT,0> conv2d_2_accum_t;
typedef ap_fixed<11,3,AP_RND,AP_SAT,0> layer3_t;
typedef ap_fixed<11,1,AP_TRN_ZERO,AP_SAT_SYM,0> conv2d_2_weight_t;
typedef ap_fixed<12,2,AP_RND_CONV,AP_WRAP,1> conv2d_2_bias_t;
typedef ap_fixed<16,7> model_default_t;
typedef ap_fixed<9,3,AP_TRN,AP_SAT,0> layer5_t;
typedef ap_fixed<11,2,AP_TRN_ZERO,AP_SAT,0> conv2d_4_accum_t;
typedef ap_fixed<11,3,AP_RND_INF,AP_SAT,0> layer9_t;
typedef ap_fixed<10,1,AP_RND_MIN_INF,AP_SAT,0> conv2d_4_weight_t;
typedef ap_ufixed<12,0,AP_RND_ZERO,AP_SAT_SYM,0> conv2d_4_bias_t;
typedef ap_fixed<12,2,AP_RND,AP_SAT_SYM,0> result_t;

#endif
