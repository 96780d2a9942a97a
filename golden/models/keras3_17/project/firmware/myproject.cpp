#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[5*5*1],
    dense5_result_t layer6_out[6], conv1_result_t layer2_out[5*5*3]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer6_out,layer2_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<conv1_weight_t, 27>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv1_bias_t, 3>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense5_weight_t, 18>(w6, "w6.txt");
        nnet::load_weights_from_txt<dense5_bias_t, 6>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer3_t layer3_out[3*3*3];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[1*1*3];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    auto& layer5_out = layer4_out;
    nnet::conv_2d_cl<input_t, conv1_result_t, config2>(in0, layer2_out, w2, b2); // conv1

    nnet::pooling2d_cl<conv1_result_t, layer3_t, config3>(layer2_out, layer3_out); // maxpool2

    nnet::pooling2d_cl<layer3_t, layer4_t, config4>(layer3_out, layer4_out); // avgpool3

    nnet::dense<layer4_t, dense5_result_t, config6>(layer5_out, layer6_out, w6, b6); // dense5

}

