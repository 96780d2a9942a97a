#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x0[9],
    result_t layer10_out[7]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer10_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x0,layer10_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<fc1_weight_t, 63>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 7>(b2, "b2.txt");
        nnet::load_weights_from_txt<fc2_weight_t, 77>(w3, "w3.txt");
        nnet::load_weights_from_txt<fc2_bias_t, 11>(b3, "b3.txt");
        nnet::load_weights_from_txt<fc4_weight_t, 99>(w5, "w5.txt");
        nnet::load_weights_from_txt<bias5_t, 9>(b5, "b5.txt");
        nnet::load_weights_from_txt<fc6_weight_t, 99>(w7, "w7.txt");
        nnet::load_weights_from_txt<fc6_bias_t, 11>(b7, "b7.txt");
        nnet::load_weights_from_txt<fc8_weight_t, 77>(w9, "w9.txt");
        nnet::load_weights_from_txt<fc8_bias_t, 7>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[11];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[11];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[9];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[9];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    layer7_t layer7_out[11];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    layer8_t layer8_out[11];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    layer9_t layer9_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1

    nnet::dense<layer2_t, layer3_t, config3>(layer2_out, layer3_out, w3, b3); // fc2

    nnet::linear<layer3_t, layer4_t, linear_config4>(layer3_out, layer4_out); // act3

    nnet::dense<layer4_t, layer5_t, config5>(layer4_out, layer5_out, w5, b5); // fc4

    nnet::softsign<layer5_t, layer6_t, softsign_config6>(layer5_out, layer6_out); // act5

    nnet::dense<layer6_t, layer7_t, config7>(layer6_out, layer7_out, w7, b7); // fc6

    nnet::selu<layer7_t, layer8_t, selu_config8>(layer7_out, layer8_out); // act7

    nnet::dense<layer8_t, layer9_t, config9>(layer8_out, layer9_out, w9, b9); // fc8

    nnet::tanh<layer9_t, result_t, tanh_config10>(layer9_out, layer10_out); // act9

}

