#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <cstddef>
#include <cstdio>

// hls-fpga-machine-learning insert numbers
#define N_INPUT_1_1 6
#define N_INPUT_2_1 2
#define N_OUTPUTS_2 3
#define N_FILT_2 2


// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<11,4> input_t;
typedef ap_fixed<16,6> model_default_t;
typedef ap_ufixed<7,1,AP_TRN,AP_SAT_SYM,0> result_t;


#endif
