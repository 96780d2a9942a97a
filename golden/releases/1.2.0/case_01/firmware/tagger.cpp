#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
    input_t in0[5],
    result_t layer7_out[5]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer7_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<batchno_1_scale_t, 5>(s2, "s2.txt");
        nnet::load_weights_from_txt<batchno_1_bias_t, 5>(b2, "b2.txt");
        nnet::load_weights_from_txt<weight3_t, 35>(w3, "w3.txt");
        nnet::load_weights_from_txt<bias3_t, 7>(b3, "b3.txt");
        nnet::load_weights_from_txt<threshold9_t, 7>(t9, "t9.txt");
        nnet::load_weights_from_txt<weight7_t, 35>(w7, "w7.txt");
        nnet::load_weights_from_txt<bias7_t, 5>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer9_t layer9_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    nnet::normalize<input_t, layer2_t, config2>(in0, layer2_out, s2, b2); // batchno_1

    nnet::dense<layer2_t, layer3_t, config3>(layer2_out, layer3_out, w3, b3); // qdense_2

    nnet::normalize_binary_tanh<layer3_t, config9>(layer3_out, layer9_out, t9); // bnbt_batchno_3

    nnet::dense<layer9_t, result_t, config7>(layer9_out, layer7_out, w7, b7); // qdense_5

}

