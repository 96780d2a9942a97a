#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[12],
    result_t layer8_out[4]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer8_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 144>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 12>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(w4, "w4.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b4, "b4.txt");
        nnet::load_weights_from_txt<model_default_t, 16>(w8, "w8.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[12];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    auto& layer3_out = layer2_out;
    layer4_t layer4_out[6*4];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[3*4];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[3*4];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    layer7_t layer7_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // dense1

    nnet::pointwise_conv_1d_cl<layer2_t, layer4_t, config9>(layer3_out, layer4_out, w4, b4); // conv3

    nnet::pooling1d_cl<layer4_t, layer5_t, config5>(layer4_out, layer5_out); // avgpool4

    nnet::pooling1d_cl<layer5_t, layer6_t, config6>(layer5_out, layer6_out); // maxpool5

    nnet::global_pooling1d_cl<layer6_t, layer7_t, config7>(layer6_out, layer7_out); // gmax6

    nnet::dense<layer7_t, result_t, config8>(layer7_out, layer8_out, w8, b8); // dense7

}

