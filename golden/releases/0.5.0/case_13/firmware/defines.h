#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 2
#define N_INPUT_2_1 2
#define N_INPUT_1_2 2
#define N_INPUT_2_2 2
#define OUT_CONCAT_0_3 2
#define OUT_CONCAT_1_3 4

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<7,5,AP_TRN,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<10,3,AP_RND_INF,AP_WRAP,0> input2_t;
typedef ap_fixed<10,5,AP_RND,AP_WRAP,0> result_t;

#endif
