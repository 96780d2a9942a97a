#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 5
#define N_INPUT_1_1 5
#define N_LAYER_3 7
#define N_LAYER_3 7
#define N_LAYER_7 5


// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<7,3,AP_RND,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<4,2,AP_RND,AP_SAT,0> layer2_t;
typedef ap_ufixed<9,3,AP_RND_INF,AP_SAT,0> batchno_1_scale_t;
typedef ap_fixed<12,4> batchno_1_bias_t;
typedef ap_fixed<13,6,AP_RND_CONV,AP_WRAP,1> qdense_2_accum_t;
typedef ap_fixed<6,5> layer3_t;
typedef ap_uint<1> weight3_t;
typedef ap_fixed<5,2> bias3_t;
typedef ap_uint<1> layer3_index;
typedef ap_fixed<16,6> model_default_t;
typedef ap_uint<1> layer9_t;
typedef ap_fixed<6,5> threshold9_t;
typedef ap_fixed<11,5,AP_TRN_ZERO,AP_SAT_ZERO,0> qdense_5_accum_t;
typedef ap_fixed<11,4,AP_TRN,AP_SAT,0> result_t;
typedef ap_uint<1> weight7_t;
typedef ap_fixed<5,2> bias7_t;
typedef ap_uint<1> layer7_index;


#endif
