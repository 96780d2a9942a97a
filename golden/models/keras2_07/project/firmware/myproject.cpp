#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[3*4],
    result_t layer7_out[3*2]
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
        nnet::load_weights_from_txt<dense1_weight_t, 8>(w8, "w8.txt");
        nnet::load_weights_from_txt<dense1_bias_t, 2>(b8, "b8.txt");
        nnet::load_weights_from_txt<norm2_scale_t, 2>(s4, "s4.txt");
        nnet::load_weights_from_txt<norm2_bias_t, 2>(b4, "b4.txt");
        nnet::load_weights_from_txt<dense4_weight_t, 4>(w9, "w9.txt");
        nnet::load_weights_from_txt<dense4_bias_t, 2>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer8_t layer8_out[3*2];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    layer3_t layer3_out[3*2];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    norm2_result_t layer4_out[3*2];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[3*2];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer9_t layer9_out[3*2];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    nnet::pointwise_conv_1d_cl<input_t, layer8_t, config10>(in0, layer8_out, w8, b8); // dense1

    nnet::linear<layer8_t, layer3_t, linear_config3>(layer8_out, layer3_out); // dense1_linear

    nnet::normalize<layer3_t, norm2_result_t, config4>(layer3_out, layer4_out, s4, b4); // norm2

    nnet::selu<norm2_result_t, layer5_t, selu_config5>(layer4_out, layer5_out); // selu3

    nnet::pointwise_conv_1d_cl<layer5_t, layer9_t, config11>(layer5_out, layer9_out, w9, b9); // dense4

    nnet::softmax<layer9_t, result_t, softmax_config7>(layer9_out, layer7_out); // dense4_softmax

}

