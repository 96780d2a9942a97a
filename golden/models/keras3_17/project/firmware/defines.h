#ifndef DEFINES_H_
#define DEFINES_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "nnet_utils/nnet_types.h"
#include <array>
#include <cstddef>
#include <cstdio>
#include <tuple>
#include <tuple>


// hls-fpga-machine-learning insert numbers

// hls-fpga-machine-learning insert layer-precision
typedef ap_fixed<9,4,AP_TRN,AP_SAT,0> input_t;
typedef ap_fixed<14,5,AP_RND_CONV,AP_SAT_SYM,0> model_default_t;
typedef ap_fixed<24,10> conv1_result_t;
typedef ap_fixed<14,5,AP_RND_CONV,AP_SAT_SYM,0> conv1_weight_t;
typedef ap_fixed<14,5,AP_RND_CONV,AP_SAT_SYM,0> conv1_bias_t;
typedef ap_fixed<17,8,AP_TRN_ZERO,AP_SAT_ZERO,0> maxpool2_accum_t;
typedef ap_fixed<24,10> layer3_t;
typedef ap_fixed<24,10> layer4_t;
typedef ap_fixed<24,10> dense5_result_t;
typedef ap_fixed<14,5,AP_RND_CONV,AP_SAT_SYM,0> dense5_weight_t;
typedef ap_fixed<14,5,AP_RND_CONV,AP_SAT_SYM,0> dense5_bias_t;
typedef ap_uint<1> layer6_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
