#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[6],
    result_t layer9_out[5]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer9_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<Dense_weight_t, 42>(w2, "w2.txt");
        nnet::load_weights_from_txt<Dense_bias_t, 7>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense2_weight_t, 35>(w4, "w4.txt");
        nnet::load_weights_from_txt<dense2_bias_t, 5>(b4, "b4.txt");
        nnet::load_weights_from_txt<norm3_scale_t, 5>(s6, "s6.txt");
        nnet::load_weights_from_txt<norm3_bias_t, 5>(b6, "b6.txt");
        nnet::load_weights_from_txt<Dense_weight_t, 25>(w8, "w8.txt");
        nnet::load_weights_from_txt<Dense_bias_t, 5>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    layer7_t layer7_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    layer8_t layer8_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // dense1

    nnet::relu<layer2_t, layer3_t, relu_config3>(layer2_out, layer3_out); // dense1_relu

    nnet::dense<layer3_t, layer4_t, config4>(layer3_out, layer4_out, w4, b4); // dense2

    nnet::linear<layer4_t, layer5_t, linear_config5>(layer4_out, layer5_out); // dense2_linear

    nnet::normalize<layer5_t, layer6_t, config6>(layer5_out, layer6_out, s6, b6); // norm3

    nnet::tanh<layer6_t, layer7_t, tanh_config7>(layer6_out, layer7_out); // tanh4

    nnet::dense<layer7_t, layer8_t, config8>(layer7_out, layer8_out, w8, b8); // dense6

    nnet::softmax<layer8_t, result_t, softmax_config9>(layer8_out, layer9_out); // dense6_softmax

}

