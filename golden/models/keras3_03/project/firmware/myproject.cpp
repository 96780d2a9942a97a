#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[6],
    result_t layer10_out[7]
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
        nnet::load_weights_from_txt<Dense_weight_t, 48>(w2, "w2.txt");
        nnet::load_weights_from_txt<Dense_bias_t, 8>(b2, "b2.txt");
        nnet::load_weights_from_txt<Dense_weight_t, 64>(w4, "w4.txt");
        nnet::load_weights_from_txt<Dense_bias_t, 8>(b4, "b4.txt");
        nnet::load_weights_from_txt<dense5_weight_t, 64>(w7, "w7.txt");
        nnet::load_weights_from_txt<dense5_bias_t, 8>(b7, "b7.txt");
        nnet::load_weights_from_txt<prelu6_param_t, 8>(a8, "a8.txt");
        nnet::load_weights_from_txt<dense7_weight_t, 56>(w9, "w9.txt");
        nnet::load_weights_from_txt<dense7_bias_t, 7>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    layer7_t layer7_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    layer8_t layer8_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    layer9_t layer9_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // dense1

    nnet::elu<layer2_t, model_default_t, layer3_t, elu_config3>(layer2_out, 1.0, layer3_out); // elu2

    nnet::dense<layer3_t, layer4_t, config4>(layer3_out, layer4_out, w4, b4); // dense3

    nnet::selu<layer4_t, layer5_t, selu_config5>(layer4_out, layer5_out); // dense3_selu

    nnet::add<layer5_t, layer3_t, layer6_t, config6>(layer5_out, layer3_out, layer6_out); // add4

    nnet::dense<layer6_t, layer7_t, config7>(layer6_out, layer7_out, w7, b7); // dense5

    nnet::prelu<layer7_t, prelu6_param_t, layer8_t, prelu_config8>(layer7_out, a8, layer8_out); // prelu6

    nnet::dense<layer8_t, layer9_t, config9>(layer8_out, layer9_out, w9, b9); // dense7

    nnet::softmax<layer9_t, result_t, softmax_config10>(layer9_out, layer10_out); // softmax8

}

