#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"

//hls-fpga-machine-learning insert numbers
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

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<12,3,AP_RND_MIN_INF,AP_SAT_SYM,0> input_t;
typedef ap_fixed<7,4,AP_RND_CONV,AP_SAT_SYM,0> layer2_t;
typedef ap_fixed<12,2,AP_RND_ZERO,AP_SAT,0> conv2d_2_accum_t;
typedef ap_fixed<12,5,AP_RND_MIN_INF,AP_SAT_SYM,0> layer3_t;
typedef ap_fixed<7,1,AP_RND_INF,AP_SAT_SYM,0> conv2d_2_weight_t;
typedef ap_fixed<9,-1,AP_RND_CONV,AP_SAT,0> conv2d_2_bias_t;
typedef ap_fixed<8,3,AP_RND,AP_SAT_SYM,0> result_t;

#endif
