#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x[4*2],
    result_t layer5_out[3]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x,layer5_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 8>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 18>(w5, "w5.txt");
        nnet::load_weights_from_txt<model_default_t, 3>(b5, "b5.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[3*2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    auto& layer4_out = layer2_out;
    nnet::conv_1d_cl<input_t, layer2_t, config2>(x, layer2_out, w2, b2); // first

    nnet::dense<layer2_t, result_t, config5>(layer4_out, layer5_out, w5, b5); // dense

}

