#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x0[10],
    layer4_t layer4_out[8]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x0,layer4_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<weight2_t, 110>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 11>(b2, "b2.txt");
        nnet::load_weights_from_txt<weight4_t, 88>(w4, "w4.txt");
        nnet::load_weights_from_txt<fc3_bias_t, 8>(b4, "b4.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=8

    nnet::dense_fused_dot<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1

    nnet::dense_fused_axpy<layer2_t, layer4_t, config4>(layer2_out, layer4_out, w4, b4); // fc3

}

