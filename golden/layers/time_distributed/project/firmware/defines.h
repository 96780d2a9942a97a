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
typedef ap_fixed<12,3,AP_RND_CONV,AP_SAT,0> input_t;
typedef ap_fixed<12,3,AP_RND_CONV,AP_SAT,0> layer2_t;
typedef ap_fixed<12,3,AP_RND_CONV,AP_SAT,0> model_default_t;
typedef ap_fixed<12,3,AP_RND_CONV,AP_SAT,0> layer4_t;
typedef ap_uint<1> layer4_index;
typedef ap_fixed<12,3,AP_RND_CONV,AP_SAT,0> layer5_t;
typedef ap_fixed<12,3,AP_RND_CONV,AP_SAT,0> result_t;
typedef ap_fixed<18,8> gru_table_t;
typedef ap_uint<1> layer3_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
