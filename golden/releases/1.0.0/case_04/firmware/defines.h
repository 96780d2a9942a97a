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
#define N_OUTPUTS_4 4
#define N_FILT_4 2


// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<8,3,AP_TRN,AP_WRAP,3> input_t;
typedef ap_fixed<13,2,AP_RND_MIN_INF,AP_SAT,0> conv1d_1_accum_t;
typedef ap_fixed<8,3,AP_TRN_ZERO,AP_SAT_ZERO,0> result_t;
typedef ap_fixed<9,2,AP_RND_MIN_INF,AP_SAT_SYM,0> conv1d_1_weight_t;
typedef ap_ufixed<7,-2,AP_RND_INF,AP_SAT_SYM,0> conv1d_1_bias_t;


#endif
