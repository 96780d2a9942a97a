#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[4*3*2],
    result_t layer6_out[2*2*2]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer6_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<depthwise1_weight_t, 8>(w2, "w2.txt");
        nnet::load_weights_from_txt<depthwise1_bias_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<conv2_weight_t, 8>(w3, "w3.txt");
        nnet::load_weights_from_txt<conv2_bias_t, 4>(b3, "b3.txt");
        nnet::load_weights_from_txt<prelu3_param_t, 16>(a4, "a4.txt");
        nnet::load_weights_from_txt<dense4_weight_t, 8>(w7, "w7.txt");
        nnet::load_weights_from_txt<dense4_bias_t, 2>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[4*3*2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[2*2*4];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[2*2*4];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    dense4_result_t layer7_out[2*2*2];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    nnet::depthwise_conv_2d_cl<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // depthwise1

    nnet::pointwise_conv_2d_cl<layer2_t, layer3_t, config8>(layer2_out, layer3_out, w3, b3); // conv2

    nnet::prelu<layer3_t, prelu3_param_t, layer4_t, prelu_config4>(layer3_out, a4, layer4_out); // prelu3

    nnet::pointwise_conv_2d_cl<layer4_t, dense4_result_t, config9>(layer4_out, layer7_out, w7, b7); // dense4

    nnet::softmax<dense4_result_t, result_t, softmax_config6>(layer7_out, layer6_out); // softmax5

}

