#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[6],
    result_t layer10_out[8]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer10_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer10_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 6>(s2, "s2.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 42>(w3, "w3.txt");
        nnet::load_weights_from_txt<model_default_t, 7>(b3, "b3.txt");
        nnet::load_weights_from_txt<model_default_t, 42>(w6, "w6.txt");
        nnet::load_weights_from_txt<bias6_t, 6>(b6, "b6.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(s7, "s7.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(b7, "b7.txt");
        nnet::load_weights_from_txt<model_default_t, 48>(w9, "w9.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer6_t layer6_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    layer7_t layer7_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    layer8_t layer8_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    layer9_t layer9_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    nnet::normalize<input_t, layer2_t, config2>(in0, layer2_out, s2, b2); // norm1

    nnet::dense<layer2_t, layer3_t, config3>(layer2_out, layer3_out, w3, b3); // dense2

    nnet::tanh<layer3_t, layer4_t, tanh_config4>(layer3_out, layer4_out); // dense2_tanh

    nnet::dense<layer4_t, layer6_t, config6>(layer4_out, layer6_out, w6, b6); // dense4

    nnet::normalize<layer6_t, layer7_t, config7>(layer6_out, layer7_out, s7, b7); // norm5

    nnet::hard_sigmoid<layer7_t, layer8_t, hard_sigmoid_config8>(layer7_out, layer8_out); // hard_sigmoid6

    nnet::dense<layer8_t, layer9_t, config9>(layer8_out, layer9_out, w9, b9); // dense7

    nnet::softmax<layer9_t, result_t, softmax_config10>(layer9_out, layer10_out); // softmax8

}

