#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x[3*4*2],
    result_t layer5_out[6*7*2]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x,layer5_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 24>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 3>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 54>(w4, "w4.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b4, "b4.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    inferred_result_t layer2_out[2*3*3];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[4*9*3];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[2*7*2];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    nnet::conv_2d_cl<input_t, inferred_result_t, config2>(x, layer2_out, w2, b2); // inferred

    nnet::resize_nearest<inferred_result_t, config3>(layer2_out, layer3_out); // wide

    nnet::conv_2d_cl<layer3_t, layer4_t, config4>(layer3_out, layer4_out, w4, b4); // mixing

    nnet::resize_nearest<layer4_t, config5>(layer4_out, layer5_out); // tall

}

