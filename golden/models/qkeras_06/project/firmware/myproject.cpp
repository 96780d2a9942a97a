#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[6],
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
        nnet::load_weights_from_txt<weight2_t, 36>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 6>(b2, "b2.txt");
        nnet::load_weights_from_txt<qnorm2_scale_t, 6>(s4, "s4.txt");
        nnet::load_weights_from_txt<qnorm2_bias_t, 6>(b4, "b4.txt");
        nnet::load_weights_from_txt<weight6_t, 24>(w6, "w6.txt");
        nnet::load_weights_from_txt<bias6_t, 4>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    qdense1_result_t layer2_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    qnorm2_result_t layer4_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    nnet::dense<input_t, qdense1_result_t, config2>(in0, layer2_out, w2, b2); // qdense1

    nnet::normalize<qdense1_result_t, qnorm2_result_t, config4>(layer2_out, layer4_out, s4, b4); // qnorm2

    nnet::relu<qnorm2_result_t, layer5_t, relu_config5>(layer4_out, layer5_out); // qact3

    nnet::dense<layer5_t, result_t, config6>(layer5_out, layer6_out, w6, b6); // qdense4

}

