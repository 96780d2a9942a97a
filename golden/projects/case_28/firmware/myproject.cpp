#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x0[7],
    result_t layer8_out[8]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x0,layer8_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<fc1_weight_t, 77>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 11>(b2, "b2.txt");
        nnet::load_weights_from_txt<threshold9_t, 11>(t9, "t9.txt");
        nnet::load_weights_from_txt<weight5_t, 132>(w5, "w5.txt");
        nnet::load_weights_from_txt<bias5_t, 12>(b5, "b5.txt");
        nnet::load_weights_from_txt<bn5_scale_t, 12>(s6, "s6.txt");
        nnet::load_weights_from_txt<bn5_bias_t, 12>(b6, "b6.txt");
        nnet::load_weights_from_txt<weight7_t, 96>(w7, "w7.txt");
        nnet::load_weights_from_txt<fc6_bias_t, 8>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[11];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer9_t layer9_out[11];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    layer5_t layer5_out[12];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[12];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    layer7_t layer7_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1

    nnet::normalize_binary_tanh<layer2_t, config9>(layer2_out, layer9_out, t9); // bnbt_bn2

    nnet::dense<layer9_t, layer5_t, config5>(layer9_out, layer5_out, w5, b5); // fc4

    nnet::normalize<layer5_t, layer6_t, config6>(layer5_out, layer6_out, s6, b6); // bn5

    nnet::dense<layer6_t, layer7_t, config7>(layer6_out, layer7_out, w7, b7); // fc6

    nnet::linear<layer7_t, result_t, linear_config8>(layer7_out, layer8_out); // act7

}

