#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 5

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_ufixed<10,2,AP_RND,AP_WRAP,0> input_t;
typedef ap_fixed<16,3,AP_RND_ZERO,AP_SAT,0> result_t;

#endif
