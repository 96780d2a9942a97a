#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 4
#define N_LAYER_2 6

// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<5,2> input_t;
typedef ap_fixed<24,10,AP_RND_INF,AP_SAT,0> qdense_1_accum_t;
typedef ap_fixed<24,12,AP_RND_INF,AP_SAT,0> result_t;
typedef struct exponent_weight2_t {ap_uint<1> sign;ap_int<6> weight; } exponent_weight2_t;
typedef ap_fixed<5,2> bias2_t;
typedef ap_uint<1> layer2_index;

#endif
