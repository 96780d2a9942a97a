#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 7
#define N_INPUT_2_1 2
#define N_OUTPUTS_2 3
#define N_FILT_2 3
#define N_OUTPUTS_7 3
#define N_FILT_7 3
#define N_FILT_6 3

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<7,4,AP_RND_ZERO,AP_WRAP,0> input_t;
typedef ap_fixed<14,2,AP_RND_CONV,AP_SAT,0> conv1d_1_accum_t;
typedef ap_fixed<7,3,AP_TRN_ZERO,AP_SAT,0> layer2_t;
typedef ap_fixed<12,1,AP_RND_ZERO,AP_SAT_SYM,0> conv1d_1_weight_t;
typedef ap_ufixed<8,0,AP_TRN_ZERO,AP_SAT,0> conv1d_1_bias_t;
typedef ap_fixed<14,2,AP_RND_INF,AP_SAT,0> conv1d_2_accum_t;
typedef ap_fixed<9,3,AP_RND_MIN_INF,AP_SAT,0> layer7_t;
typedef ap_fixed<12,4,AP_RND_CONV,AP_WRAP,2> conv1d_2_weight_t;
typedef ap_fixed<9,2,AP_RND_MIN_INF,AP_SAT_SYM,0> conv1d_2_bias_t;
typedef ap_fixed<9,2,AP_RND,AP_WRAP,0> result_t;

#endif
