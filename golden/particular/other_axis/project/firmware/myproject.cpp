#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x[4*4],
    result_t layer3_out[4*4]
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
        nnet::load_weights_from_txt<model_default_t, 4>(s3, "s3.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b3, "b3.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[4*4];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    nnet::thresholded_relu<input_t, model_default_t, layer2_t, thresholdedrelu_config2>(x, 0.0, layer2_out); // relu

    nnet::normalize<layer2_t, result_t, config3>(layer2_out, layer3_out, s3, b3); // norm

}

