#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
    input_t in0[4*4*2],
    result_t layer8_out[4]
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
        nnet::load_weights_from_txt<weight2_t, 72>(w2, "w2.txt");
        nnet::load_weights_from_txt<qconv1_bias_t, 4>(b2, "b2.txt");
        nnet::load_weights_from_txt<norm2_scale_t, 4>(s4, "s4.txt");
        nnet::load_weights_from_txt<norm2_bias_t, 4>(b4, "b4.txt");
        nnet::load_weights_from_txt<weight6_t, 16>(w6, "w6.txt");
        nnet::load_weights_from_txt<bias6_t, 4>(b6, "b6.txt");
        nnet::load_weights_from_txt<qdense4_alpha_scale_t, 4>(s8, "s8.txt");
        nnet::load_weights_from_txt<bias8_t, 4>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    qconv1_result_t layer2_out[2*2*4];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[2*2*4];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    norm2_result_t layer4_out[2*2*4];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    qdense4_result_t layer6_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::conv_2d_cl<input_t, qconv1_result_t, config2>(in0, layer2_out, w2, b2); // qconv1

    nnet::relu<qconv1_result_t, layer3_t, relu_config3>(layer2_out, layer3_out); // qconv1_quantized_relu

    nnet::normalize<layer3_t, norm2_result_t, config4>(layer3_out, layer4_out, s4, b4); // norm2

    nnet::global_pooling2d_cl<norm2_result_t, layer5_t, config5>(layer4_out, layer5_out); // gmax3

    nnet::dense<layer5_t, qdense4_result_t, config6>(layer5_out, layer6_out, w6, b6); // qdense4

    nnet::normalize<qdense4_result_t, result_t, config8>(layer6_out, layer8_out, s8, b8); // qdense4_alpha

}

