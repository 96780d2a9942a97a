#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[7],
    result_t layer8_out[5]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer8_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<dense1_weight_t, 49>(w2, "w2.txt");
        nnet::load_weights_from_txt<dense1_bias_t, 7>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense2_weight_t, 35>(w4, "w4.txt");
        nnet::load_weights_from_txt<dense2_bias_t, 5>(b4, "b4.txt");
        nnet::load_weights_from_txt<dense5_weight_t, 25>(w7, "w7.txt");
        nnet::load_weights_from_txt<dense5_bias_t, 5>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    dense1_result_t layer2_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    dense2_result_t layer4_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer6_t layer6_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    dense5_result_t layer7_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    nnet::dense<input_t, dense1_result_t, config2>(in0, layer2_out, w2, b2); // dense1

    nnet::relu<dense1_result_t, layer3_t, relu_config3>(layer2_out, layer3_out); // dense1_relu

    nnet::dense<layer3_t, dense2_result_t, config4>(layer3_out, layer4_out, w4, b4); // dense2

    nnet::thresholded_relu<dense2_result_t, relu4_param_t, layer6_t, thresholdedrelu_config6>(layer4_out, 0.0, layer6_out); // relu4

    nnet::dense<layer6_t, dense5_result_t, config7>(layer6_out, layer7_out, w7, b7); // dense5

    nnet::softmax<dense5_result_t, result_t, softmax_config8>(layer7_out, layer8_out); // dense5_softmax

}

