#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[5*4*2],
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
        nnet::load_weights_from_txt<model_default_t, 54>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias_default_t, 3>(b2, "b2.txt");
        nnet::load_weights_from_txt<conv3_weight_t, 9>(w5, "w5.txt");
        nnet::load_weights_from_txt<conv3_bias_t, 3>(b5, "b5.txt");
        nnet::load_weights_from_txt<dense5_weight_t, 18>(w7, "w7.txt");
        nnet::load_weights_from_txt<Dense_default_t, 6>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    conv1_result_t layer2_out[3*2*3];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[3*2*3];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[2*1*3];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    conv3_result_t layer5_out[2*1*3];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[3];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::conv_2d_cl<input_t, conv1_result_t, config2>(in0, layer2_out, w2, b2); // conv1

    nnet::relu<conv1_result_t, layer3_t, relu_config3>(layer2_out, layer3_out); // conv1_relu

    nnet::pooling2d_cl<layer3_t, layer4_t, config4>(layer3_out, layer4_out); // avgpool2

    nnet::pointwise_conv_2d_cl<layer4_t, conv3_result_t, config8>(layer4_out, layer5_out, w5, b5); // conv3

    nnet::global_pooling2d_cl<conv3_result_t, layer6_t, config6>(layer5_out, layer6_out); // gmax4

    nnet::dense<layer6_t, result_t, config7>(layer6_out, layer7_out, w7, b7); // dense5

}

