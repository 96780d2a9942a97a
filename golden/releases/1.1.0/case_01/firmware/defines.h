#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 5
#define N_LAYER_2 6
#define N_LAYER_2 6
#define N_LAYER_5 4


// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<4,2,AP_RND,AP_SAT,0> input_t;
typedef ap_fixed<14,3,AP_RND_ZERO,AP_SAT,0> qdense_1_accum_t;
typedef ap_fixed<6,5> layer2_t;
typedef ap_int<2> weight2_t;
typedef ap_fixed<5,2> bias2_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<4,2> layer4_t;
typedef ap_fixed<18,8> qactiva_2_table_t;
typedef ap_fixed<13,2,AP_TRN,AP_SAT,0> dense_3_accum_t;
typedef ap_fixed<8,3,AP_RND_MIN_INF,AP_SAT,0> result_t;
typedef ap_fixed<11,2,AP_RND_ZERO,AP_WRAP,1> dense_3_weight_t;
typedef ap_fixed<11,1,AP_RND_ZERO,AP_SAT_SYM,0> dense_3_bias_t;
typedef ap_uint<1> layer5_index;


#endif
