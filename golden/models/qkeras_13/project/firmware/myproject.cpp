#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[4*3*2],
    result_t layer8_out[4*3*3]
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
        nnet::load_weights_from_txt<weight2_t, 36>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<qconv1_alpha_scale_t, 2>(s7, "s7.txt");
        nnet::load_weights_from_txt<bias7_t, 2>(b7, "b7.txt");
        nnet::load_weights_from_txt<weight5_t, 6>(w5, "w5.txt");
        nnet::load_weights_from_txt<bias5_t, 3>(b5, "b5.txt");
        nnet::load_weights_from_txt<qconv3_alpha_scale_t, 3>(s8, "s8.txt");
        nnet::load_weights_from_txt<bias8_t, 3>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[4*3*2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    qconv1_alpha_result_t layer7_out[4*3*2];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    layer4_t layer4_out[4*3*2];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    qconv3_result_t layer5_out[4*3*3];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    nnet::conv_2d_cl<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // qconv1

    nnet::normalize<layer2_t, qconv1_alpha_result_t, config7>(layer2_out, layer7_out, s7, b7); // qconv1_alpha

    nnet::tanh<qconv1_alpha_result_t, layer4_t, tanh_config4>(layer7_out, layer4_out); // qact2

    nnet::pointwise_conv_2d_cl<layer4_t, qconv3_result_t, config9>(layer4_out, layer5_out, w5, b5); // qconv3

    nnet::normalize<qconv3_result_t, result_t, config8>(layer5_out, layer8_out, s8, b8); // qconv3_alpha

}

