#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 2
#define N_INPUT_2_1 2
#define N_INPUT_3_1 2
#define N_INPUT_1_2 2
#define N_INPUT_2_2 2
#define N_INPUT_3_2 2
#define OUT_CONCAT_0_3 2
#define OUT_CONCAT_1_3 2
#define OUT_CONCAT_2_3 4


// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<10,2,AP_RND_MIN_INF,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<12,3> input2_t;
typedef ap_fixed<11,3,AP_RND_MIN_INF,AP_SAT_SYM,0> result_t;


#endif
