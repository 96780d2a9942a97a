#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 5
#define N_LAYER_2 6
#define N_LAYER_5 4

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<4,2,AP_RND,AP_SAT,0> input_t;
typedef ap_fixed<12,5,AP_TRN,AP_SAT_SYM,0> qdense_1_accum_t;
typedef ap_fixed<6,5> layer2_t;
typedef ap_int<2> weight2_t;
typedef ap_fixed<6,2> bias2_t;
typedef ap_fixed<4,2> layer4_t;
typedef ap_fixed<13,2,AP_RND_ZERO,AP_SAT,0> dense_3_accum_t;
typedef ap_fixed<10,3,AP_RND_MIN_INF,AP_WRAP,0> layer5_t;
typedef ap_fixed<12,4,AP_RND_INF,AP_SAT_ZERO,0> dense_3_weight_t;
typedef ap_fixed<7,2,AP_RND_MIN_INF,AP_SAT_SYM,0> dense_3_bias_t;

#endif
