#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    x_t x[16],
    result_t layer9_out[5]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x,layer9_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    q_dense_t layer3_out[12];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    q_dense_relu_t layer4_out[12];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    q_dense_1_t layer6_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    q_dense_1_relu_t layer7_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    nnet::dense_da_3<x_t, q_dense_t>(x, layer3_out); // q_dense

    nnet::relu<q_dense_t, q_dense_relu_t, relu_config4>(layer3_out, layer4_out); // q_dense_relu

    nnet::dense_da_6<q_dense_relu_t, q_dense_1_t>(layer4_out, layer6_out); // q_dense_1

    nnet::relu<q_dense_1_t, q_dense_1_relu_t, relu_config7>(layer6_out, layer7_out); // q_dense_1_relu

    nnet::dense_da_9<q_dense_1_relu_t, result_t>(layer7_out, layer9_out); // q_dense_2

}

