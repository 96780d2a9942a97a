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
typedef ap_fixed<13,5> input_t;
typedef ap_fixed<25,12> qconvnorm1_accum_t;
typedef ap_fixed<25,12> result_t;
typedef ap_fixed<6,1> weight2_t;
typedef ap_uint<1> bias2_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
