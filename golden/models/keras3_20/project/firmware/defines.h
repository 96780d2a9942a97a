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
typedef ap_fixed<12,4,AP_TRN_ZERO,AP_SAT_SYM,0> input_t;
typedef ap_fixed<12,4,AP_TRN_ZERO,AP_SAT_SYM,0> model_default_t;
typedef ap_fixed<12,4,AP_TRN_ZERO,AP_SAT_SYM,0> layer5_t;
typedef ap_fixed<15,5,AP_RND,AP_SAT,0> dense1_tanh_table_t;
typedef ap_fixed<12,4,AP_TRN_ZERO,AP_SAT_SYM,0> layer3_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> Softmax_accum_t;
typedef ap_ufixed<16,5,AP_TRN,AP_SAT_ZERO,0> softmax2_exp_table_t;
typedef ap_fixed<12,4,AP_TRN_ZERO,AP_SAT_SYM,0> result_t;
typedef ap_fixed<18,8> softmax2_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax2_inv_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax2_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
