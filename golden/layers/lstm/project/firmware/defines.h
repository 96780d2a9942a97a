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
typedef ap_fixed<16,6> input_t;
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<12,2> cell_table_t;
typedef ap_fixed<16,6> layer2_t;
typedef ap_fixed<8,2> cell_weight_t;
typedef ap_fixed<6,1,AP_RND,AP_WRAP,0> cell_recurrent_weight_t;
typedef ap_fixed<7,2> cell_bias_t;
typedef ap_fixed<9,3> cell_recurrent_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,6> result_t;
typedef ap_uint<1> layer3_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
