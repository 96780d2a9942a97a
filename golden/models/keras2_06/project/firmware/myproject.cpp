#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[6*2],
    result_t layer8_out[7]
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
        nnet::load_weights_from_txt<model_default_t, 6>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<separable2_depthwise_weight_t, 6>(w10, "w10.txt");
        nnet::load_weights_from_txt<bias10_t, 2>(b10, "b10.txt");
        nnet::load_weights_from_txt<separable2_pointwise_weight_t, 4>(w11, "w11.txt");
        nnet::load_weights_from_txt<separable2_pointwise_bias_t, 2>(b11, "b11.txt");
        nnet::load_weights_from_txt<model_default_t, 14>(w8, "w8.txt");
        nnet::load_weights_from_txt<model_default_t, 7>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    depthwise1_result_t layer2_out[6*2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer10_t layer10_out[6*2];
    #pragma HLS ARRAY_PARTITION variable=layer10_out complete dim=0

    layer11_t layer11_out[6*2];
    #pragma HLS ARRAY_PARTITION variable=layer11_out complete dim=0

    layer5_t layer5_out[6*2];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    mul3_result_t layer6_out[6*2];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    layer7_t layer7_out[2];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    nnet::depthwise_conv_1d_cl<input_t, depthwise1_result_t, config2>(in0, layer2_out, w2, b2); // depthwise1

    nnet::depthwise_conv_1d_cl<depthwise1_result_t, layer10_t, config10>(layer2_out, layer10_out, w10, b10); // separable2_depthwise

    nnet::pointwise_conv_1d_cl<layer10_t, layer11_t, config12>(layer10_out, layer11_out, w11, b11); // separable2_pointwise

    nnet::linear<layer11_t, layer5_t, linear_config5>(layer11_out, layer5_out); // separable2_linear

    nnet::multiply<layer5_t, depthwise1_result_t, mul3_result_t, config6>(layer5_out, layer2_out, layer6_out); // mul3

    nnet::global_pooling1d_cl<mul3_result_t, layer7_t, config7>(layer6_out, layer7_out); // gavg4

    nnet::dense<layer7_t, result_t, config8>(layer7_out, layer8_out, w8, b8); // dense5

}

