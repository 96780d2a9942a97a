#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[5],
    result_t layer6_out[4]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer6_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<weight3_t, 25>(w3, "w3.txt");
        nnet::load_weights_from_txt<bias3_t, 5>(b3, "b3.txt");
        nnet::load_weights_from_txt<qdense2_alpha_scale_t, 5>(s8, "s8.txt");
        nnet::load_weights_from_txt<bias8_t, 5>(b8, "b8.txt");
        nnet::load_exponent_weights_from_txt<exponent_weight6_t, 20>(w6, "w6.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    qdense2_result_t layer3_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    qdense2_alpha_result_t layer8_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    layer4_t layer4_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    nnet::dense<input_t, qdense2_result_t, config3>(in0, layer3_out, w3, b3); // qdense2

    nnet::normalize<qdense2_result_t, qdense2_alpha_result_t, config8>(layer3_out, layer8_out, s8, b8); // qdense2_alpha

    nnet::relu<qdense2_alpha_result_t, layer4_t, relu_config4>(layer8_out, layer4_out); // qdense2_relu

    nnet::add<layer4_t, input_t, layer5_t, config5>(layer4_out, in0, layer5_out); // add3

    nnet::dense<layer5_t, result_t, config6>(layer5_out, layer6_out, w6, b6); // qdense4

}

