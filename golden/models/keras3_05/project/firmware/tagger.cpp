#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
    input_t in0[8*2],
    result_t layer8_out[5]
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
        nnet::load_weights_from_txt<conv1_weight_t, 12>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv1_bias_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense6_weight_t, 30>(w7, "w7.txt");
        nnet::load_weights_from_txt<dense6_bias_t, 5>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    conv1_result_t layer2_out[4*2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer4_t layer4_out[4*2];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[3*2];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    auto& layer6_out = layer5_out;
    layer7_t layer7_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    nnet::conv_1d_cl<input_t, conv1_result_t, config2>(in0, layer2_out, w2, b2); // conv1

    nnet::thresholded_relu<conv1_result_t, relu3_param_t, layer4_t, thresholdedrelu_config4>(layer2_out, 0.0, layer4_out); // relu3

    nnet::pooling1d_cl<layer4_t, layer5_t, config5>(layer4_out, layer5_out); // maxpool4

    nnet::dense<layer5_t, layer7_t, config7>(layer6_out, layer7_out, w7, b7); // dense6

    nnet::softmax<layer7_t, result_t, softmax_config8>(layer7_out, layer8_out); // dense6_softmax

}

