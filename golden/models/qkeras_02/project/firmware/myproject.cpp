#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[6],
    result_t layer7_out[8]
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
        nnet::load_weights_from_txt<weight2_t, 48>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 8>(b2, "b2.txt");
        nnet::load_weights_from_txt<qdense1_alpha_scale_t, 8>(s8, "s8.txt");
        nnet::load_weights_from_txt<bias8_t, 8>(b8, "b8.txt");
        nnet::load_weights_from_txt<weight5_t, 64>(w5, "w5.txt");
        nnet::load_weights_from_txt<qdense3_bias_t, 8>(b5, "b5.txt");
        nnet::load_weights_from_txt<qdense3_alpha_scale_t, 8>(s9, "s9.txt");
        nnet::load_weights_from_txt<qdense3_alpha_bias_t, 8>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    qdense1_result_t layer2_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    qdense1_alpha_result_t layer8_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    layer4_t layer4_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    qdense3_result_t layer5_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    qdense3_alpha_result_t layer9_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    nnet::dense<input_t, qdense1_result_t, config2>(in0, layer2_out, w2, b2); // qdense1

    nnet::normalize<qdense1_result_t, qdense1_alpha_result_t, config8>(layer2_out, layer8_out, s8, b8); // qdense1_alpha

    nnet::leaky_relu<qdense1_alpha_result_t, qact2_param_t, layer4_t, leaky_relu_config4>(layer8_out, 0.125, layer4_out); // qact2

    nnet::dense<layer4_t, qdense3_result_t, config5>(layer4_out, layer5_out, w5, b5); // qdense3

    nnet::normalize<qdense3_result_t, qdense3_alpha_result_t, config9>(layer5_out, layer9_out, s9, b9); // qdense3_alpha

    nnet::hard_tanh<qdense3_alpha_result_t, result_t, hard_tanh_config7>(layer9_out, layer7_out); // qact4

}

