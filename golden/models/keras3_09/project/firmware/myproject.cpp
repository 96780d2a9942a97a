#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[3*4],
    result_t layer8_out[6*8]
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
        nnet::load_weights_from_txt<dense1_weight_t, 16>(w9, "w9.txt");
        nnet::load_weights_from_txt<dense1_bias_t, 4>(b9, "b9.txt");
        nnet::load_weights_from_txt<dense2_weight_t, 16>(w10, "w10.txt");
        nnet::load_weights_from_txt<dense2_bias_t, 4>(b10, "b10.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    dense1_result_t layer9_out[3*4];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    layer3_t layer3_out[3*4];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    dense2_result_t layer10_out[3*4];
    #pragma HLS ARRAY_PARTITION variable=layer10_out complete dim=0

    concat3_result_t layer5_out[6*4];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[6*4];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    concat5_result_t layer7_out[6*8];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    nnet::pointwise_conv_1d_cl<input_t, dense1_result_t, config11>(in0, layer9_out, w9, b9); // dense1

    nnet::relu<dense1_result_t, layer3_t, relu_config3>(layer9_out, layer3_out); // dense1_relu

    nnet::pointwise_conv_1d_cl<layer3_t, dense2_result_t, config12>(layer3_out, layer10_out, w10, b10); // dense2

    nnet::concatenate2d<dense2_result_t, layer3_t, concat3_result_t, config5>(layer10_out, layer3_out, layer5_out); // concat3

    nnet::tanh<concat3_result_t, layer6_t, tanh_config6>(layer5_out, layer6_out); // tanh4

    nnet::concatenate2d<layer6_t, concat3_result_t, concat5_result_t, config7>(layer6_out, layer5_out, layer7_out); // concat5

    nnet::softmax_multidim<concat5_result_t, result_t, softmax_config8>(layer7_out, layer8_out); // softmax6

}

