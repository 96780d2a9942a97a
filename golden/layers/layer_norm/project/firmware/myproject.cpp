#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x[3*5],
    result_t layer2_out[3*5]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x,layer2_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 5>(s2, "s2.txt");
        nnet::load_weights_from_txt<model_default_t, 5>(b2, "b2.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    nnet::layernormalize<input_t, result_t, config2>(x, layer2_out, s2, b2); // layer_normalization

}

