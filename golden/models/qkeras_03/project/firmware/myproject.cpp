#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[8],
    result_t layer8_out[6]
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
        nnet::load_weights_from_txt<weight2_t, 64>(w2, "w2.txt");
        nnet::load_weights_from_txt<qdense1_bias_t, 8>(b2, "b2.txt");
        nnet::load_weights_from_txt<threshold9_t, 8>(t9, "t9.txt");
        nnet::load_weights_from_txt<weight6_t, 48>(w6, "w6.txt");
        nnet::load_weights_from_txt<qdense4_bias_t, 6>(b6, "b6.txt");
        nnet::load_weights_from_txt<norm5_scale_t, 6>(s8, "s8.txt");
        nnet::load_weights_from_txt<norm5_bias_t, 6>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    qdense1_result_t layer2_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer9_t layer9_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    qdense4_result_t layer6_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::dense<input_t, qdense1_result_t, config2>(in0, layer2_out, w2, b2); // qdense1

    nnet::normalize_binary_tanh<qdense1_result_t, config9>(layer2_out, layer9_out, t9); // bnbt_norm2

    nnet::dense<layer9_t, qdense4_result_t, config6>(layer9_out, layer6_out, w6, b6); // qdense4

    nnet::normalize<qdense4_result_t, result_t, config8>(layer6_out, layer8_out, s8, b8); // norm5

}

