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
typedef ap_fixed<14,4,AP_RND_INF,AP_SAT,0> input_t;
typedef ap_fixed<15,6> model_default_t;
typedef ap_fixed<20,7> Dense_MatMul_0_result_t;
typedef ap_uint<1> layer21_index;
typedef ap_fixed<15,6> layer11_t;
typedef ap_ufixed<1,1> elu_0_param_t;
typedef ap_fixed<18,8> Elu_0_table_t;
typedef ap_fixed<20,7> Dense_MatMul_1_result_t;
typedef ap_uint<1> layer22_index;
typedef ap_fixed<20,7> Add_2_result_t;
typedef ap_fixed<11,3> Selu_0_table_t;
typedef ap_fixed<15,6> layer15_t;
typedef ap_fixed<20,7> result_t;
typedef ap_uint<1> layer23_index;

// hls-fpga-machine-learning insert emulator-defines


#endif
