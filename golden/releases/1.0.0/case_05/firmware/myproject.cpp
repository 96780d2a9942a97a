#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[N_INPUT_1_1], input2_t in1[N_INPUT_1_2],
    result_t layer6_out[OUT_CONCAT_6]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_RESHAPE variable=in1 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,in1,layer6_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer3_t layer3_out[N_INPUT_1_1];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0
    nnet::minimum<input_t, input2_t, layer3_t, config3>(in0, in1, layer3_out); // minimum_3

    layer4_t layer4_out[N_INPUT_1_1];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0
    nnet::average<input_t, input2_t, layer4_t, config4>(in0, in1, layer4_out); // average_2

    layer5_t layer5_out[N_INPUT_1_1];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0
    nnet::add<layer3_t, input_t, layer5_t, config5>(layer3_out, in0, layer5_out); // add_4

    nnet::concatenate1d<layer4_t, layer5_t, result_t, config6>(layer4_out, layer5_out, layer6_out); // concate_5

}

