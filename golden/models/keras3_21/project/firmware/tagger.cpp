#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
    hls::stream<input2_t> &in1, hls::stream<input_t> &in0,
    hls::stream<layer4_t> &layer10_cpy1, hls::stream<layer9_t> &layer9_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in1,in0,layer10_cpy1,layer9_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<dense1_weight_t, 40>(w3, "w3.txt");
        nnet::load_weights_from_txt<dense1_bias_t, 8>(b3, "b3.txt");
        nnet::load_weights_from_txt<dense2_weight_t, 18>(w5, "w5.txt");
        nnet::load_weights_from_txt<dense2_bias_t, 6>(b5, "b5.txt");
        nnet::load_weights_from_txt<norm4_scale_t, 14>(s7, "s7.txt");
        nnet::load_weights_from_txt<norm4_bias_t, 14>(b7, "b7.txt");
        nnet::load_weights_from_txt<dense5_weight_t, 56>(w8, "w8.txt");
        nnet::load_weights_from_txt<dense5_bias_t, 4>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<dense1_result_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=1

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=1

    hls::stream<layer4_t> layer10_cpy2("layer10_cpy2");
    #pragma HLS STREAM variable=layer10_cpy2 depth=1

    hls::stream<dense2_result_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1

    hls::stream<concat3_result_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=1

    hls::stream<norm4_result_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=1

    hls::stream<layer8_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=1

    nnet::dense<input_t, dense1_result_t, config3>(in0, layer3_out, w3, b3); // dense1

    nnet::relu<dense1_result_t, layer4_t, relu_config4>(layer3_out, layer4_out); // dense1_relu

    nnet::clone_stream<layer4_t, layer4_t, 8>(layer4_out, layer10_cpy1, layer10_cpy2); // clone_dense1_relu

    nnet::dense<input2_t, dense2_result_t, config5>(in1, layer5_out, w5, b5); // dense2

    nnet::concatenate1d<dense2_result_t, layer4_t, concat3_result_t, config6>(layer5_out, layer10_cpy2, layer6_out); // concat3

    nnet::normalize<concat3_result_t, norm4_result_t, config7>(layer6_out, layer7_out, s7, b7); // norm4

    nnet::dense<norm4_result_t, layer8_t, config8>(layer7_out, layer8_out, w8, b8); // dense5

    nnet::softplus<layer8_t, layer9_t, softplus_config9>(layer8_out, layer9_out); // dense5_softplus

}

