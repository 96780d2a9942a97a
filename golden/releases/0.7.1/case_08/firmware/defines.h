#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 7
#define N_INPUT_2_1 2
#define N_OUTPUTS_2 3
#define N_FILT_2 3
#define N_OUTPUTS_7 3
#define N_FILT_7 3
#define N_FILT_6 3

// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<11,2,AP_RND_INF,AP_WRAP,2> input_t;
typedef ap_fixed<11,2,AP_RND,AP_SAT,0> conv1d_1_accum_t;
typedef ap_fixed<9,3,AP_RND_ZERO,AP_SAT_SYM,0> layer2_t;
typedef ap_fixed<11,1,AP_RND_INF,AP_SAT,0> conv1d_1_weight_t;
typedef ap_fixed<12,0,AP_RND_INF,AP_WRAP,0> conv1d_1_bias_t;
typedef ap_fixed<12,2,AP_TRN_ZERO,AP_SAT,0> conv1d_2_accum_t;
typedef ap_fixed<9,3,AP_TRN,AP_SAT_ZERO,0> layer7_t;
typedef ap_fixed<8,3,AP_TRN_ZERO,AP_SAT_SYM,0> conv1d_2_weight_t;
typedef ap_fixed<12,-1> conv1d_2_bias_t;
typedef ap_fixed<16,7> model_default_t;
typedef ap_fixed<7,2,AP_RND_INF,AP_SAT_SYM,0> result_t;

#endif
