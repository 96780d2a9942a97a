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
typedef ap_fixed<9,3> input_t;
typedef ap_fixed<9,3> input2_t;
typedef ap_fixed<7,3,AP_RND_MIN_INF,AP_WRAP,0> layer3_t;
typedef ap_fixed<12,4> layer4_t;
typedef ap_fixed<9,5,AP_RND_MIN_INF,AP_SAT_SYM,0> layer5_t;
typedef ap_fixed<13,5> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
