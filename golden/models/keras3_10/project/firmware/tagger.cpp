#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
    input_t in0[2*2*2],
    result_t layer8_out[4]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer8_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<weight_default_t, 4>(w9, "w9.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b9, "b9.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(s6, "s6.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer9_t layer9_out[2*2*2];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    concat2_result_t layer3_out[4*2*2];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[4*2*2];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    concat4_result_t layer5_out[4*4*2];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[4*4*2];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    concat6_result_t layer7_out[4*4*4];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    nnet::pointwise_conv_2d_cl<input_t, layer9_t, config10>(in0, layer9_out, w9, b9); // dense1

    nnet::concatenate3d<layer9_t, input_t, concat2_result_t, config3>(layer9_out, in0, layer3_out); // concat2

    nnet::relu<concat2_result_t, layer4_t, relu_config4>(layer3_out, layer4_out); // relu3

    nnet::concatenate3d<layer4_t, concat2_result_t, concat4_result_t, config5>(layer4_out, layer3_out, layer5_out); // concat4

    nnet::normalize<concat4_result_t, layer6_t, config6>(layer5_out, layer6_out, s6, b6); // norm5

    nnet::concatenate3d<layer6_t, concat4_result_t, concat6_result_t, config7>(layer6_out, layer5_out, layer7_out); // concat6

    nnet::global_pooling2d_cl<concat6_result_t, result_t, config8>(layer7_out, layer8_out); // gavg7

}

