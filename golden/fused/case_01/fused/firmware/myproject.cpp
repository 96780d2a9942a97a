#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x0[9],
    result_t layer7_out[5]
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
        nnet::load_weights_from_txt<fc1_weight_t, 81>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 9>(b2, "b2.txt");
        nnet::load_weights_from_txt<fc3_weight_t, 90>(w4, "w4.txt");
        nnet::load_weights_from_txt<fc3_bias_t, 10>(b4, "b4.txt");
        nnet::load_weights_from_txt<fc5_weight_t, 50>(w6, "w6.txt");
        nnet::load_weights_from_txt<fc5_bias_t, 5>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[9];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=8

    layer6_t layer6_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::dense_fused<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1

    nnet::dense_fused_dot<layer2_t, layer4_t, config4>(layer2_out, layer4_out, w4, b4); // fc3

    nnet::dense_fused_axpy<layer4_t, layer6_t, config6>(layer4_out, layer6_out, w6, b6); // fc5

    nnet::softmax<layer6_t, result_t, softmax_config7>(layer6_out, layer7_out); // softmax6

}

