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
typedef ap_fixed<9,4,AP_RND_INF,AP_SAT_SYM,0> input_t;
typedef ap_fixed<13,7,AP_RND_MIN_INF,AP_WRAP,2> accum_default_t;
typedef ap_fixed<9,4,AP_RND_INF,AP_SAT_SYM,0> layer9_t;
typedef ap_fixed<9,3,AP_RND_ZERO,AP_SAT,0> weight_default_t;
typedef ap_fixed<16,6> model_default_t;
typedef ap_fixed<9,4,AP_RND_INF,AP_SAT_SYM,0> concat2_result_t;
typedef ap_fixed<17,8,AP_TRN,AP_SAT_ZERO,0> relu3_table_t;
typedef ap_ufixed<16,6,AP_TRN_ZERO,AP_SAT_ZERO,0> layer4_t;
typedef ap_fixed<17,7,AP_TRN_ZERO,AP_SAT_ZERO,0> concat4_result_t;
typedef ap_fixed<9,4,AP_RND_INF,AP_SAT_SYM,0> layer6_t;
typedef ap_fixed<17,7,AP_RND_INF,AP_SAT_SYM,0> concat6_result_t;
typedef ap_fixed<9,4,AP_RND_INF,AP_SAT_SYM,0> result_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
