#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 4
#define N_LAYER_2 5

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef nnet::array<ap_fixed<10,3,AP_RND_INF,AP_WRAP,2>, 4*1> input_t;
typedef ap_fixed<13,2,AP_TRN_ZERO,AP_SAT,0> dense_1_accum_t;
typedef nnet::array<ap_fixed<11,3,AP_RND,AP_SAT,0>, 5*1> layer2_t;
typedef ap_fixed<9,2,AP_RND_INF,AP_WRAP,2> dense_1_weight_t;
typedef ap_fixed<10,1,AP_RND_CONV,AP_SAT_ZERO,0> dense_1_bias_t;
typedef nnet::array<ap_fixed<16,3,AP_RND_ZERO,AP_SAT,0>, 5*1> result_t;

#endif
