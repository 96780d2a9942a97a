#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[8*2],
    result_t layer7_out[4]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer7_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<conv1_weight_t, 16>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv1_bias_t, 4>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense4_weight_t, 32>(w6, "w6.txt");
        nnet::load_weights_from_txt<dense4_bias_t, 4>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    conv1_result_t layer2_out[4*4];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[4*4];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[2*4];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    auto& layer5_out = layer4_out;
    dense4_result_t layer6_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::conv_1d_cl<input_t, conv1_result_t, config2>(in0, layer2_out, w2, b2); // conv1

    nnet::relu<conv1_result_t, layer3_t, relu_config3>(layer2_out, layer3_out); // conv1_relu

    nnet::pooling1d_cl<layer3_t, layer4_t, config4>(layer3_out, layer4_out); // maxpool2

    nnet::dense<layer4_t, dense4_result_t, config6>(layer5_out, layer6_out, w6, b6); // dense4

    nnet::sigmoid<dense4_result_t, result_t, sigmoid_config7>(layer6_out, layer7_out); // dense4_sigmoid

}

