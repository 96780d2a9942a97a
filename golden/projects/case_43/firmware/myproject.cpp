#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x0[6],
    result_t layer7_out[12]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x0,layer7_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<fc1_weight_t, 54>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 9>(b2, "b2.txt");
        nnet::load_weights_from_txt<fc3_weight_t, 108>(w4, "w4.txt");
        nnet::load_weights_from_txt<fc3_bias_t, 12>(b4, "b4.txt");
        nnet::load_weights_from_txt<act4_param_t, 12>(a5, "a5.txt");
        nnet::load_weights_from_txt<weight6_t, 144>(w6, "w6.txt");
        nnet::load_weights_from_txt<fc5_bias_t, 12>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[9];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[9];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[12];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[12];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[12];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1

    nnet::binary_tanh<layer2_t, layer3_t, binary_tanh_config3>(layer2_out, layer3_out); // sign2

    nnet::dense<layer3_t, layer4_t, config4>(layer3_out, layer4_out, w4, b4); // fc3

    nnet::prelu<layer4_t, act4_param_t, layer5_t, PReLU_config5>(layer4_out, a5, layer5_out); // act4

    nnet::dense<layer5_t, layer6_t, config6>(layer5_out, layer6_out, w6, b6); // fc5

    nnet::ternary_tanh<layer6_t, result_t, ternary_tanh_config7>(layer6_out, layer7_out); // act6

}

