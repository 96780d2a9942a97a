#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 5
#define N_INPUT_2_1 2
#define N_OUTPUTS_2 4
#define N_FILT_2 2
#define N_OUTPUTS_4 2
#define N_FILT_4 2

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_ufixed<8,1,AP_RND_CONV,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<9,5,AP_RND_MIN_INF,AP_WRAP,0> layer2_t;
typedef ap_uint<1> weight2_t;
typedef ap_fixed<5,2> bias2_t;
typedef ap_fixed<16,6> layer3_t;
typedef ap_fixed<12,2,AP_TRN,AP_SAT,0> result_t;

#endif
