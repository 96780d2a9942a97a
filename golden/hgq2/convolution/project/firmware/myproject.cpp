#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    x_t x[4*4*2],
    result_t layer7_out[3]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x,layer7_out 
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

    q_conv2d_iq_t layer2_out[4*4*2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    q_conv2d_t layer3_out[3*3*2];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    q_conv2d_relu_t layer4_out[3*3*2];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    auto& layer5_out = layer4_out;
    nnet::q_conv2d_iq<x_t, q_conv2d_iq_t>(x, layer2_out); // q_conv2d_iq

    nnet::conv2d_cl<config3, q_conv2d_iq_t, q_conv2d_t>(layer2_out, layer3_out); // q_conv2d

    nnet::relu<q_conv2d_t, q_conv2d_relu_t, relu_config4>(layer3_out, layer4_out); // q_conv2d_relu

    nnet::dense_da_7<q_conv2d_relu_t, result_t>(layer5_out, layer7_out); // q_dense

}

