#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x[3*4],
    result_t layer2_out[4]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x,layer2_out 
    #pragma HLS PIPELINE II=8

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 48>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 48>(wr2, "wr2.txt");
        nnet::load_weights_from_txt<model_default_t, 12>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 12>(br2, "br2.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    nnet::gru_stack<input_t, result_t, config2>(x, layer2_out, w2, wr2, b2, br2); // gru

}

