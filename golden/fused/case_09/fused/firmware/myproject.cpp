#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x0[9],
    layer9_t layer9_out[7]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x0,layer9_out 
    #pragma HLS DATAFLOW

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

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=8

    layer5_t layer5_out[9];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=8

    nnet::dense_fused<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1

    nnet::dense_fused_dot<layer2_t, layer3_t, config3>(layer2_out, layer3_out, w3, b3); // fc2

    nnet::dense_fused_axpy<layer3_t, layer5_t, config5>(layer3_out, layer5_out, w5, b5); // fc4

    nnet::dense_fused_dot<layer5_t, layer7_t, config7>(layer5_out, layer7_out, w7, b7); // fc6

    nnet::dense_fused_axpy<layer7_t, layer9_t, config9>(layer7_out, layer9_out, w9, b9); // fc8

}

