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
typedef ap_fixed<36,8> input_t;
typedef ap_fixed<36,8> model_default_t;
typedef ap_ufixed<34,6> norm_table_t;
typedef ap_fixed<36,8> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
