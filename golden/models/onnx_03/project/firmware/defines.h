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
typedef ap_fixed<29,13> Dense_MatMul_0_accum_t;
typedef ap_fixed<13,3,AP_RND_CONV,AP_SAT_SYM,0> layer26_t;
typedef ap_fixed<16,6> model_default_t;
typedef ap_uint<1> layer26_index;
typedef ap_uint<1> bn_Add_0_scale_precision;
typedef ap_fixed<17,7> bn_Add_0_result_t;
typedef ap_uint<1> scale23_t;
typedef ap_fixed<15,4,AP_RND_MIN_INF,AP_WRAP,2> layer14_t;
typedef ap_fixed<18,8> Softplus_0_table_t;
typedef ap_fixed<16,5,AP_RND_INF,AP_SAT_ZERO,0> dense_matmul_1_accum_t;
typedef ap_fixed<35,14> Dense_MatMul_1_result_t;
typedef ap_uint<1> layer27_index;
typedef ap_fixed<16,6> layer17_t;
typedef ap_fixed<18,8> Softsign_0_table_t;
typedef ap_fixed<17,6,AP_RND_MIN_INF,AP_WRAP,2> Concat_0_result_t;
typedef ap_fixed<17,4,AP_RND_CONV,AP_SAT,0> dense_matmul_2_accum_t;
typedef ap_fixed<38,17> result_t;
typedef ap_uint<1> layer28_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
