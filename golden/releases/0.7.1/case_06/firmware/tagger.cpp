#include <iostream>

#include "tagger.h"
#include "parameters.h"

void tagger(
    input_t in0[N_INPUT_1_1*N_INPUT_2_1*N_INPUT_3_1],
    result_t layer6_out[N_LAYER_6]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer6_out 
    #pragma HLS DATAFLOW 

#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        // hls-fpga-machine-learning insert load weights
        nnet::load_weights_from_txt<conv2d_1_weight_t, 16>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv2d_1_bias_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense_4_weight_t, 32>(w6, "w6.txt");
        nnet::load_weights_from_txt<dense_4_bias_t, 4>(b6, "b6.txt");
        loaded_weights = true;
    }
#endif

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[OUT_HEIGHT_2*OUT_WIDTH_2*N_FILT_2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0
    nnet::conv_2d_cl<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // conv2d_1

    layer4_t layer4_out[OUT_HEIGHT_4*OUT_WIDTH_4*N_FILT_4];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0
    nnet::pooling2d_cl<layer2_t, layer4_t, config4>(layer2_out, layer4_out); // average_2

    auto& layer5_out = layer4_out;
    nnet::dense<layer4_t, result_t, config6>(layer5_out, layer6_out, w6, b6); // dense_4

}
