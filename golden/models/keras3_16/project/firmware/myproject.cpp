#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[8*3],
    result_t layer8_out[6]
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
        nnet::load_weights_from_txt<conv1_weight_t, 18>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv1_bias_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<depthwise4_weight_t, 4>(w5, "w5.txt");
        nnet::load_weights_from_txt<DepthwiseConv1D_bias_t, 2>(b5, "b5.txt");
        nnet::load_weights_from_txt<Dense_weight_t, 12>(w7, "w7.txt");
        nnet::load_weights_from_txt<Dense_bias_t, 6>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    conv1_result_t layer2_out[6*2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer4_t layer4_out[6*2];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[3*2];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[2];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    dense6_result_t layer7_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    nnet::conv_1d_cl<input_t, conv1_result_t, config2>(in0, layer2_out, w2, b2); // conv1

    nnet::leaky_relu<conv1_result_t, model_default_t, layer4_t, leakyrelu_config4>(layer2_out, 0.39, layer4_out); // leaky3

    nnet::depthwise_conv_1d_cl<layer4_t, layer5_t, config5>(layer4_out, layer5_out, w5, b5); // depthwise4

    nnet::global_pooling1d_cl<layer5_t, layer6_t, config6>(layer5_out, layer6_out); // gavg5

    nnet::dense<layer6_t, dense6_result_t, config7>(layer6_out, layer7_out, w7, b7); // dense6

    nnet::softmax<dense6_result_t, result_t, softmax_config8>(layer7_out, layer8_out); // softmax7

}

