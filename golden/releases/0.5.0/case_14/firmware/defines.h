#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 2
#define N_INPUT_2_1 2
#define N_INPUT_3_1 2
#define N_INPUT_1_2 2
#define N_INPUT_2_2 2
#define N_INPUT_3_2 2
#define OUT_CONCAT_0_3 2
#define OUT_CONCAT_1_3 2
#define OUT_CONCAT_2_3 4

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<9,3,AP_TRN_ZERO,AP_SAT_SYM,0> input_t;
typedef ap_fixed<12,3,AP_RND_CONV,AP_SAT_SYM,0> input2_t;
typedef ap_fixed<9,2,AP_RND,AP_SAT_ZERO,0> result_t;

#endif
