#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[7],
    result_t layer8_out[8]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer8_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<weight2_t, 35>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 5>(b2, "b2.txt");
        nnet::load_weights_from_txt<threshold_hi_10_t, 5>(th10, "th10.txt");
        nnet::load_weights_from_txt<threshold_lo_10_t, 5>(tl10, "tl10.txt");
        nnet::load_weights_from_txt<weight6_t, 40>(w6, "w6.txt");
        nnet::load_weights_from_txt<bias6_t, 8>(b6, "b6.txt");
        nnet::load_exponent_weights_from_txt<exponent_scale8_t, 8>(s8, "s8.txt");
        nnet::load_weights_from_txt<bias8_t, 8>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    qdense1_result_t layer2_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer10_t layer10_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer10_out complete dim=0

    qdense4_result_t layer6_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::dense<input_t, qdense1_result_t, config2>(in0, layer2_out, w2, b2); // qdense1

    nnet::normalize_ternary_tanh<qdense1_result_t, config10>(layer2_out, layer10_out, th10, tl10); // bnbt_qact3_scale

    nnet::dense<layer10_t, qdense4_result_t, config6>(layer10_out, layer6_out, w6, b6); // qdense4

    nnet::normalize<qdense4_result_t, result_t, config8>(layer6_out, layer8_out, s8, b8); // qdense4_alpha

}

