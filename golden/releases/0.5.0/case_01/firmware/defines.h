#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 4
#define N_LAYER_5 4

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<7,2,AP_RND_MIN_INF,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<7,3,AP_RND_MIN_INF,AP_WRAP,0> layer2_t;
typedef ap_fixed<11,3,AP_TRN_ZERO,AP_SAT_ZERO,0> layer3_t;
typedef ap_fixed<9,5,AP_RND_INF,AP_SAT_SYM,0> batchno_2_scale_t;
typedef ap_fixed<12,4> batchno_2_bias_t;
typedef ap_fixed<13,2> layer4_t;
typedef ap_fixed<12,2,AP_RND_CONV,AP_SAT,0> dense_4_accum_t;
typedef ap_fixed<12,3> layer5_t;
typedef ap_fixed<11,4,AP_RND_ZERO,AP_SAT_SYM,0> dense_4_weight_t;
typedef ap_fixed<8,1,AP_RND_ZERO,AP_SAT_SYM,0> dense_4_bias_t;
typedef ap_fixed<10,3,AP_RND_MIN_INF,AP_SAT,0> result_t;

#endif
