#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 7
#define N_INPUT_2_1 2
#define N_OUTPUTS_2 3
#define N_FILT_2 3

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<11,3,AP_RND_CONV,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<14,2,AP_RND_MIN_INF,AP_SAT,0> conv1d_1_accum_t;
typedef ap_fixed<11,3,AP_RND_INF,AP_WRAP,0> layer2_t;
typedef ap_fixed<7,2,AP_RND_CONV,AP_SAT,0> conv1d_1_weight_t;
typedef ap_fixed<8,1,AP_RND_INF,AP_WRAP,0> conv1d_1_bias_t;

#endif
