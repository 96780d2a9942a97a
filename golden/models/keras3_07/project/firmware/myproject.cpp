#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[7*2],
    result_t layer7_out[3]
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
        nnet::load_weights_from_txt<depthwise2_weight_t, 4>(w3, "w3.txt");
        nnet::load_weights_from_txt<depthwise2_bias_t, 2>(b3, "b3.txt");
        nnet::load_weights_from_txt<conv4_weight_t, 6>(w5, "w5.txt");
        nnet::load_weights_from_txt<conv4_bias_t, 3>(b5, "b5.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[9*2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    depthwise2_result_t layer3_out[8*2];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[4*2];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    conv4_result_t layer5_out[4*3];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[4*3];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::zeropad1d_cl<input_t, layer2_t, config2>(in0, layer2_out); // pad1

    nnet::depthwise_conv_1d_cl<layer2_t, depthwise2_result_t, config3>(layer2_out, layer3_out, w3, b3); // depthwise2

    nnet::pooling1d_cl<depthwise2_result_t, layer4_t, config4>(layer3_out, layer4_out); // avgpool3

    nnet::pointwise_conv_1d_cl<layer4_t, conv4_result_t, config8>(layer4_out, layer5_out, w5, b5); // conv4

    nnet::tanh<conv4_result_t, layer6_t, tanh_config6>(layer5_out, layer6_out); // conv4_tanh

    nnet::global_pooling1d_cl<layer6_t, result_t, config7>(layer6_out, layer7_out); // gavg5

}

