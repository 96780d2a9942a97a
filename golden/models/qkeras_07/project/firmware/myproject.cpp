#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[7*2],
    result_t layer6_out[8]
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
        nnet::load_weights_from_txt<weight2_t, 18>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 3>(b2, "b2.txt");
        nnet::load_exponent_weights_from_txt<exponent_scale8_t, 3>(s8, "s8.txt");
        nnet::load_weights_from_txt<bias8_t, 3>(b8, "b8.txt");
        nnet::load_weights_from_txt<weight6_t, 168>(w6, "w6.txt");
        nnet::load_weights_from_txt<qdense4_bias_t, 8>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    qconv1_result_t layer2_out[7*3];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    qconv1_alpha_result_t layer8_out[7*3];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    layer4_t layer4_out[7*3];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    auto& layer5_out = layer4_out;
    nnet::conv_1d_cl<input_t, qconv1_result_t, config2>(in0, layer2_out, w2, b2); // qconv1

    nnet::normalize<qconv1_result_t, qconv1_alpha_result_t, config8>(layer2_out, layer8_out, s8, b8); // qconv1_alpha

    nnet::relu<qconv1_alpha_result_t, layer4_t, relu_config4>(layer8_out, layer4_out); // qact2

    nnet::dense<layer4_t, result_t, config6>(layer5_out, layer6_out, w6, b6); // qdense4

}

