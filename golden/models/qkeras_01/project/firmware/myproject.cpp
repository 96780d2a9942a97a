#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[6],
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
        nnet::load_weights_from_txt<weight2_t, 30>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 5>(b2, "b2.txt");
        nnet::load_exponent_weights_from_txt<exponent_scale6_t, 5>(s6, "s6.txt");
        nnet::load_weights_from_txt<bias6_t, 5>(b6, "b6.txt");
        nnet::load_weights_from_txt<weight4_t, 30>(w4, "w4.txt");
        nnet::load_weights_from_txt<qdense2_bias_t, 6>(b4, "b4.txt");
        nnet::load_exponent_weights_from_txt<exponent_scale7_t, 6>(s7, "s7.txt");
        nnet::load_weights_from_txt<qdense2_alpha_bias_t, 6>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    qdense1_result_t layer2_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    qdense1_alpha_result_t layer6_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    layer3_t layer3_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    qdense2_result_t layer4_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    nnet::dense<input_t, qdense1_result_t, config2>(in0, layer2_out, w2, b2); // qdense1

    nnet::normalize<qdense1_result_t, qdense1_alpha_result_t, config6>(layer2_out, layer6_out, s6, b6); // qdense1_alpha

    nnet::relu<qdense1_alpha_result_t, layer3_t, relu_config3>(layer6_out, layer3_out); // qdense1_quantized_relu

    nnet::dense<layer3_t, qdense2_result_t, config4>(layer3_out, layer4_out, w4, b4); // qdense2

    nnet::normalize<qdense2_result_t, result_t, config7>(layer4_out, layer7_out, s7, b7); // qdense2_alpha

}

