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
typedef ap_fixed<12,7> Dense_accum_t;
typedef ap_fixed<18,7,AP_RND_CONV,AP_SAT_SYM,0> layer2_t;
typedef ap_fixed<6,3,AP_RND_CONV,AP_WRAP,0> Dense_weight_t;
typedef ap_fixed<18,7,AP_RND_CONV,AP_SAT_SYM,0> Dense_default_t;
typedef ap_uint<1> layer2_index;
typedef ap_fixed<16,7> layer3_t;
typedef ap_fixed<18,8> dense1_softplus_table_t;
typedef ap_fixed<11,3> input4_t;
typedef ap_fixed<14,6,AP_RND,AP_SAT,0> layer5_t;
typedef ap_fixed<14,5,AP_RND,AP_SAT_ZERO,0> dense3_accum_t;
typedef ap_fixed<14,5,AP_RND,AP_SAT_ZERO,0> layer6_t;
typedef ap_fixed<14,5,AP_RND,AP_SAT_ZERO,0> dense3_weight_t;
typedef ap_fixed<14,5,AP_RND,AP_SAT_ZERO,0> dense3_bias_t;
typedef ap_uint<1> layer6_index;
typedef ap_fixed<16,7> layer7_t;
typedef ap_fixed<18,8> dense3_relu_table_t;
typedef ap_fixed<14,6,AP_RND,AP_SAT,0> layer8_t;
typedef ap_fixed<18,7,AP_RND_CONV,AP_SAT_SYM,0> layer9_t;
typedef ap_uint<1> layer9_index;
typedef ap_fixed<22,9> norm6_result_t;
typedef ap_fixed<16,7> norm6_scale_t;
typedef ap_fixed<10,1> norm6_bias_t;
typedef ap_fixed<18,7,AP_RND_CONV,AP_SAT_SYM,0> layer12_t;
typedef ap_uint<1> layer12_index;
typedef ap_fixed<11,6,AP_RND,AP_SAT_SYM,0> result_t;
typedef ap_fixed<18,8> dense8_softsign_table_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
