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
typedef ap_fixed<16,7> input_t;
typedef ap_fixed<16,7> model_default_t;
typedef ap_fixed<16,7> layer2_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,7> layer4_t;
typedef ap_fixed<16,7> layer5_t;
typedef ap_fixed<16,7> layer6_t;
typedef ap_fixed<16,7> layer7_t;
typedef ap_fixed<16,7> result_t;
typedef ap_uint<1> layer8_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
