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
typedef ap_fixed<28,11> qdense1_accum_t;
typedef ap_fixed<28,11> qdense1_result_t;
typedef ap_fixed<8,1> weight2_t;
typedef ap_fixed<16,6> qdense1_bias_t;
typedef ap_uint<1> layer2_index;
typedef ap_ufixed<7,1,AP_RND_CONV,AP_SAT,0> layer4_t;
typedef ap_fixed<18,8> qact2_table_t;
typedef ap_fixed<15,6> qdense3_accum_t;
typedef ap_fixed<15,6> qdense3_result_t;
typedef ap_fixed<4,1> weight5_t;
typedef ap_fixed<8,1> bias5_t;
typedef ap_uint<1> layer5_index;
typedef ap_ufixed<5,0,AP_RND_CONV,AP_SAT,0> layer7_t;
typedef ap_fixed<18,8> qact4_table_t;
typedef ap_fixed<15,7> qdense5_accum_t;
typedef ap_fixed<15,7> qdense5_result_t;
typedef ap_fixed<6,3> weight8_t;
typedef ap_fixed<6,1> bias8_t;
typedef ap_uint<1> layer8_index;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax6_accum_t;
typedef ap_fixed<16,6> result_t;
typedef ap_fixed<18,8> softmax6_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax6_exp_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax6_inv_table_t;
typedef ap_fixed<18,8,AP_RND,AP_SAT,0> softmax6_inv_inp_t;

// hls-fpga-machine-learning insert emulator-defines


#endif
