#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 4
#define N_INPUT_1_2 4
#define OUT_CONCAT_6 8

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<9,3> input_t;
typedef ap_fixed<9,3> input2_t;
typedef ap_fixed<11,2,AP_RND,AP_SAT,0> layer3_t;
typedef ap_fixed<12,4> layer4_t;
typedef ap_fixed<10,3,AP_TRN,AP_SAT_SYM,0> layer5_t;
typedef ap_fixed<13,5> result_t;

#endif
