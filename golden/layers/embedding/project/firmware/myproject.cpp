#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x[3],
    result_t layer3_out[2]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x,layer3_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 28>(e2, "e2.txt");
        nnet::load_weights_from_txt<model_default_t, 24>(w3, "w3.txt");
        nnet::load_weights_from_txt<model_default_t, 12>(wr3, "wr3.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(b3, "b3.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(br3, "br3.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[3*4];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    nnet::embedding<input_t, layer2_t, config2>(x, layer2_out, e2); // embedding

    nnet::gru_stack<layer2_t, result_t, config3>(layer2_out, layer3_out, w3, wr3, b3, br3); // gru

}

