#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[6],
    result_t layer4_out[7]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer4_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<weight2_t, 48>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(b2, "b2.txt");
        nnet::load_exponent_weights_from_txt<exponent_scale7_t, 8>(s7, "s7.txt");
        nnet::load_weights_from_txt<qdense1_alpha_bias_t, 8>(b7, "b7.txt");
        nnet::load_weights_from_txt<weight4_t, 56>(w4, "w4.txt");
        nnet::load_weights_from_txt<bias4_t, 7>(b4, "b4.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    qdense1_alpha_result_t layer7_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    layer3_t layer3_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // qdense1

    nnet::normalize<layer2_t, qdense1_alpha_result_t, config7>(layer2_out, layer7_out, s7, b7); // qdense1_alpha

    nnet::hard_tanh<qdense1_alpha_result_t, layer3_t, hard_tanh_config3>(layer7_out, layer3_out); // qdense1_quantized_tanh

    nnet::dense<layer3_t, result_t, config4>(layer3_out, layer4_out, w4, b4); // qdense2

}

