#include <iostream>

#include "tagger.h"
#include "parameters.h"

void tagger(
    input_t in0[N_INPUT_1_1],
    result_t layer4_out[N_LAYER_2]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer4_out 
    #pragma HLS PIPELINE 

#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        // hls-fpga-machine-learning insert load weights
        nnet::load_weights_from_txt<dense_1_weight_t, 20>(w2, "w2.txt");
        nnet::load_weights_from_txt<dense_1_bias_t, 5>(b2, "b2.txt");
        loaded_weights = true;
    }
#endif

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[N_LAYER_2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0
    nnet::dense<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // dense_1

    nnet::softmax<layer2_t, result_t, Softmax_config4>(layer2_out, layer4_out); // softmax_2

}
