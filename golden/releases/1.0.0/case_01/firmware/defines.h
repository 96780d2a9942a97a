#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 4
#define N_INPUT_1_1 4
#define N_INPUT_1_1 4
#define N_INPUT_1_1 4
#define N_LAYER_5 4
#define N_LAYER_5 4


// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<9,3,AP_RND,AP_WRAP,1> input_t;
typedef ap_fixed<10,4,AP_TRN,AP_SAT,0> activat_1_table_t;
typedef ap_fixed<7,3,AP_RND_MIN_INF,AP_SAT,0> layer2_t;
typedef ap_fixed<12,5,AP_RND,AP_SAT_ZERO,0> layer3_t;
typedef ap_ufixed<12,2,AP_TRN_ZERO,AP_WRAP,1> batchno_2_scale_t;
typedef ap_fixed<12,4> batchno_2_bias_t;
typedef ap_fixed<13,2> layer4_t;
typedef ap_ufixed<16,0> slope4_t;
typedef ap_ufixed<2,0> shift4_t;
typedef ap_fixed<18,8> activat_3_table_t;
typedef ap_fixed<12,2,AP_TRN_ZERO,AP_SAT,0> dense_4_accum_t;
typedef ap_fixed<12,3> layer5_t;
typedef ap_fixed<11,2,AP_RND_ZERO,AP_WRAP,0> dense_4_weight_t;
typedef ap_ufixed<11,-1,AP_RND_CONV,AP_SAT_ZERO,0> dense_4_bias_t;
typedef ap_uint<1> layer5_index;
typedef ap_fixed<14,4,AP_RND_INF,AP_SAT,0> activat_5_table_t;
typedef ap_fixed<7,1,AP_TRN_ZERO,AP_WRAP,1> result_t;


#endif
