#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 3
#define N_INPUT_2_1 3
#define N_INPUT_3_1 2
#define OUT_HEIGHT_4 2
#define OUT_WIDTH_4 2
#define N_CHAN_4 2
#define OUT_HEIGHT_5 2
#define OUT_WIDTH_5 2
#define N_FILT_5 2
#define OUT_HEIGHT_2 2
#define OUT_WIDTH_2 2
#define N_FILT_2 2


// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<10,3,AP_TRN,AP_SAT,0> input_t;
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<12,5> layer4_t;
typedef ap_uint<1> bias4_t;
typedef ap_fixed<12,5> layer5_t;
typedef ap_fixed<16,6> result_t;
typedef ap_fixed<18,8> separab_1_linear_table_t;


#endif
