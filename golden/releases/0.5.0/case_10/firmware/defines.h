#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 8
#define N_INPUT_2_1 2
#define N_OUTPUTS_2 8
#define N_FILT_2 2
#define N_OUTPUTS_4 3
#define N_FILT_4 2

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<10,2,AP_RND_CONV,AP_SAT,0> input_t;
typedef ap_fixed<10,2,AP_TRN,AP_SAT,0> conv1d_1_accum_t;
typedef ap_fixed<9,3,AP_RND,AP_SAT,0> layer2_t;
typedef ap_fixed<8,1,AP_RND_CONV,AP_SAT_ZERO,0> conv1d_1_weight_t;
typedef ap_fixed<7,-1,AP_RND_INF,AP_SAT_ZERO,0> conv1d_1_bias_t;
typedef ap_fixed<10,2,AP_TRN,AP_SAT_ZERO,0> result_t;

#endif
