#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[6],
    result_t layer5_out[5]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer5_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_exponent_weights_from_txt<exponent_weight2_t, 30>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 5>(b2, "b2.txt");
        nnet::load_weights_from_txt<weight5_t, 25>(w5, "w5.txt");
        nnet::load_weights_from_txt<bias5_t, 5>(b5, "b5.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    qdense1_result_t layer2_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer4_t layer4_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    nnet::dense<input_t, qdense1_result_t, config2>(in0, layer2_out, w2, b2); // qdense1

    nnet::hard_sigmoid<qdense1_result_t, layer4_t, hard_sigmoid_config4>(layer2_out, layer4_out); // qact2

    nnet::dense<layer4_t, result_t, config5>(layer4_out, layer5_out, w5, b5); // qdense3

}

