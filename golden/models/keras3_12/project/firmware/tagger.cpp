#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
    input_t in0[4*5*2],
    result_t layer7_out[6]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer7_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<conv1_weight_t, 48>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv1_bias_t, 4>(b2, "b2.txt");
        nnet::load_weights_from_txt<conv2_weight_t, 48>(w4, "w4.txt");
        nnet::load_weights_from_txt<conv2_bias_t, 2>(b4, "b4.txt");
        nnet::load_weights_from_txt<norm3_scale_t, 2>(s5, "s5.txt");
        nnet::load_weights_from_txt<norm3_bias_t, 2>(b5, "b5.txt");
        nnet::load_weights_from_txt<dense5_weight_t, 12>(w7, "w7.txt");
        nnet::load_weights_from_txt<dense5_bias_t, 6>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    conv1_result_t layer2_out[3*3*4];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[3*3*4];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[2*2*2];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[2*2*2];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[2];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::conv_2d_cl<input_t, conv1_result_t, config2>(in0, layer2_out, w2, b2); // conv1

    nnet::relu<conv1_result_t, layer3_t, relu_config3>(layer2_out, layer3_out); // conv1_relu

    nnet::conv_2d_cl<layer3_t, layer4_t, config4>(layer3_out, layer4_out, w4, b4); // conv2

    nnet::normalize<layer4_t, layer5_t, config5>(layer4_out, layer5_out, s5, b5); // norm3

    nnet::global_pooling2d_cl<layer5_t, layer6_t, config6>(layer5_out, layer6_out); // gavg4

    nnet::dense<layer6_t, result_t, config7>(layer6_out, layer7_out, w7, b7); // dense5

}

