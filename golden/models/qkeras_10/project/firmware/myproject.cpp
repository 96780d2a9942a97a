#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer7_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer7_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<weight2_t, 24>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b2, "b2.txt");
        nnet::load_weights_from_txt<BatchNormalization_scale_t, 4>(s4, "s4.txt");
        nnet::load_weights_from_txt<BatchNormalization_bias_t, 4>(b4, "b4.txt");
        nnet::load_weights_from_txt<weight6_t, 24>(w6, "w6.txt");
        nnet::load_weights_from_txt<bias6_t, 6>(b6, "b6.txt");
        nnet::load_exponent_weights_from_txt<exponent_scale8_t, 6>(s8, "s8.txt");
        nnet::load_weights_from_txt<bias8_t, 6>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=1

    hls::stream<norm2_result_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=1

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=1

    hls::stream<qdense4_alpha_result_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=1

    nnet::dense<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // qdense1

    nnet::normalize<layer2_t, norm2_result_t, config4>(layer2_out, layer4_out, s4, b4); // norm2

    nnet::relu<norm2_result_t, layer5_t, relu_config5>(layer4_out, layer5_out); // qact3

    nnet::dense<layer5_t, layer6_t, config6>(layer5_out, layer6_out, w6, b6); // qdense4

    nnet::normalize<layer6_t, qdense4_alpha_result_t, config8>(layer6_out, layer8_out, s8, b8); // qdense4_alpha

    nnet::hard_sigmoid<qdense4_alpha_result_t, result_t, hard_sigmoid_config7>(layer8_out, layer7_out); // qdense4_quantized_sigmoid

}

