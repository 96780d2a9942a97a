#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[7],
    result_t layer11_out[4]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer11_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer11_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<dense1_weight_t, 49>(w2, "w2.txt");
        nnet::load_weights_from_txt<dense1_bias_t, 7>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense4_weight_t, 35>(w6, "w6.txt");
        nnet::load_weights_from_txt<dense4_bias_t, 5>(b6, "b6.txt");
        nnet::load_weights_from_txt<dense6_weight_t, 20>(w9, "w9.txt");
        nnet::load_weights_from_txt<dense6_bias_t, 4>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    dense1_result_t layer2_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer5_t layer5_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    dense4_result_t layer6_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    layer8_t layer8_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    dense6_result_t layer9_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    nnet::dense<input_t, dense1_result_t, config2>(in0, layer2_out, w2, b2); // dense1

    nnet::relu<dense1_result_t, layer5_t, ReLU_config5>(layer2_out, layer5_out); // relu3

    nnet::dense<layer5_t, dense4_result_t, config6>(layer5_out, layer6_out, w6, b6); // dense4

    nnet::leaky_relu<dense4_result_t, leaky5_param_t, layer8_t, LeakyReLU_config8>(layer6_out, 0.8500000238418579, layer8_out); // leaky5

    nnet::dense<layer8_t, dense6_result_t, config9>(layer8_out, layer9_out, w9, b9); // dense6

    nnet::softmax<dense6_result_t, result_t, softmax_config11>(layer9_out, layer11_out); // softmax7

}

