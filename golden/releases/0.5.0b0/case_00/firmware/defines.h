#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_int.h"
#include "ap_fixed.h"
#include "nnet_utils/nnet_types.h"

//hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 5
#define N_INPUT_2_1 2
#define N_OUTPUTS_2 4
#define N_FILT_2 2
#define N_OUTPUTS_4 2
#define N_FILT_4 2

//hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<11,3,AP_RND,AP_SAT_ZERO,0> input_t;
typedef ap_fixed<11,3,AP_TRN,AP_SAT_ZERO,0> layer2_t;
typedef ap_uint<1> weight2_t;
typedef ap_fixed<6,2> bias2_t;
typedef ap_fixed<16,6> layer3_t;
typedef ap_fixed<10,5,AP_RND_CONV,AP_WRAP,0> result_t;

#endif
