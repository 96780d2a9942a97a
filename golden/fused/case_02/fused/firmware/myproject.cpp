#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x0[10],
    layer8_t layer8_out[8]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x0,layer8_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<fc1_weight_t, 120>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 12>(b2, "b2.txt");
        nnet::load_weights_from_txt<fc3_weight_t, 96>(w4, "w4.txt");
        nnet::load_weights_from_txt<fc3_bias_t, 8>(b4, "b4.txt");
        nnet::load_weights_from_txt<fc5_weight_t, 96>(w6, "w6.txt");
        nnet::load_weights_from_txt<fc5_bias_t, 12>(b6, "b6.txt");
        nnet::load_weights_from_txt<fc7_weight_t, 96>(w8, "w8.txt");
        nnet::load_weights_from_txt<fc7_bias_t, 8>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=8

    layer4_t layer4_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=8

    nnet::dense_fused_dot<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1

    nnet::dense_fused_axpy<layer2_t, layer4_t, config4>(layer2_out, layer4_out, w4, b4); // fc3

    nnet::dense_fused_dot<layer4_t, layer6_t, config6>(layer4_out, layer6_out, w6, b6); // fc5

    nnet::dense_fused_axpy<layer6_t, layer8_t, config8>(layer6_out, layer8_out, w8, b8); // fc7

}

