#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x[3*4],
    result_t layer4_out[2*3]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x,layer4_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 24>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 18>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 12>(w4, "w4.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(b4, "b4.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[3*2*3];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[3*2*3];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    nnet::einsum_dense<input_t, layer2_t, config2>(x, layer2_out, w2, b2); // einsum_dense

    nnet::relu<layer2_t, layer3_t, relu_config3>(layer2_out, layer3_out); // einsum_dense_relu

    nnet::einsum_dense<layer3_t, result_t, config4>(layer3_out, layer4_out, w4, b4); // einsum_dense_1

}

