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
typedef nnet::array<ap_fixed<12,5,AP_RND_MIN_INF,AP_SAT_SYM,0>, 5*1> input_t;
typedef nnet::array<ap_fixed<12,5,AP_RND_MIN_INF,AP_SAT_SYM,0>, 5*1> layer2_t;
typedef ap_fixed<12,5,AP_RND_MIN_INF,AP_SAT_SYM,0> model_default_t;
typedef nnet::array<ap_fixed<12,5,AP_RND_MIN_INF,AP_SAT_SYM,0>, 8*1> layer3_t;
typedef ap_uint<1> layer3_index;
typedef nnet::array<ap_fixed<12,5,AP_RND_MIN_INF,AP_SAT_SYM,0>, 8*1> layer5_t;
typedef ap_fixed<18,8> thresholded3_table_t;
typedef nnet::array<ap_fixed<12,5,AP_RND_MIN_INF,AP_SAT_SYM,0>, 8*1> layer6_t;
typedef ap_uint<1> layer6_index;
typedef nnet::array<ap_fixed<12,5,AP_RND_MIN_INF,AP_SAT_SYM,0>, 8*1> layer8_t;
typedef ap_fixed<18,8> elu5_table_t;
typedef nnet::array<ap_fixed<12,5,AP_RND_MIN_INF,AP_SAT_SYM,0>, 6*1> layer9_t;
typedef ap_uint<1> layer9_index;
typedef nnet::array<ap_fixed<12,5,AP_RND_MIN_INF,AP_SAT_SYM,0>, 6*1> result_t;
typedef ap_fixed<18,8> dense6_softplus_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
