#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[7],
    result_t layer10_out[5]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer10_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer10_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<weight2_t, 49>(w2, "w2.txt");
        nnet::load_weights_from_txt<qdense1_bias_t, 7>(b2, "b2.txt");
        nnet::load_weights_from_txt<weight5_t, 35>(w5, "w5.txt");
        nnet::load_weights_from_txt<bias5_t, 5>(b5, "b5.txt");
        nnet::load_weights_from_txt<weight8_t, 25>(w8, "w8.txt");
        nnet::load_weights_from_txt<bias8_t, 5>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    qdense1_result_t layer2_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer4_t layer4_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    qdense3_result_t layer5_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer7_t layer7_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    qdense5_result_t layer8_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    nnet::dense<input_t, qdense1_result_t, config2>(in0, layer2_out, w2, b2); // qdense1

    nnet::relu<qdense1_result_t, layer4_t, relu_config4>(layer2_out, layer4_out); // qact2

    nnet::dense<layer4_t, qdense3_result_t, config5>(layer4_out, layer5_out, w5, b5); // qdense3

    nnet::relu<qdense3_result_t, layer7_t, relu_config7>(layer5_out, layer7_out); // qact4

    nnet::dense<layer7_t, qdense5_result_t, config8>(layer7_out, layer8_out, w8, b8); // qdense5

    nnet::softmax<qdense5_result_t, result_t, softmax_config10>(layer8_out, layer10_out); // softmax6

}

