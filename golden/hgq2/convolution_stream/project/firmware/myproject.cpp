#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    hls::stream<x_t> &x,
    hls::stream<result_t> &layer7_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=x,layer7_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<q_conv2d_weight_t, 16>(w3, "w3.txt");
        nnet::load_weights_from_txt<q_conv2d_bias_t, 2>(b3, "b3.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<q_conv2d_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=9

    hls::stream<q_conv2d_relu_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=9

    auto& layer5_out = layer4_out;
    nnet::conv_2d_cl<x_t, q_conv2d_t, config3>(x, layer3_out, w3, b3); // q_conv2d

    nnet::relu<q_conv2d_t, q_conv2d_relu_t, relu_config4>(layer3_out, layer4_out); // q_conv2d_relu

    nnet::dense<q_conv2d_relu_t, result_t, config7>(layer5_out, layer7_out); // q_dense

}

