#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 4
#define N_LAYER_2 6

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<5,2> input_t;
typedef ap_fixed<24,10,AP_RND_CONV,AP_SAT,0> qdense_1_accum_t;
typedef ap_fixed<24,12,AP_RND_CONV,AP_SAT,0> layer2_t;
typedef struct exponent_type2 { ap_uint<1> sign; ap_int<6> weight; } exponent_type2;
typedef ap_fixed<6,2> bias2_t;

#endif
