#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer10_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer10_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<conv2d_1_weight_t, 16>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv2d_1_bias_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<conv2d_3_weight_t, 36>(w5, "w5.txt");
        nnet::load_weights_from_txt<conv2d_3_bias_t, 2>(b5, "b5.txt");
        nnet::load_weights_from_txt<dense_7_weight_t, 32>(w10, "w10.txt");
        nnet::load_weights_from_txt<dense_7_bias_t, 4>(b10, "b10.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=16
    nnet::conv_2d_cl<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // conv2d_1

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=16
    nnet::relu<layer2_t, layer4_t, relu_config4>(layer2_out, layer4_out); // activat_2

    hls::stream<layer4_t> layer12_cpy1("layer12_cpy1");
    #pragma HLS STREAM variable=layer12_cpy1 depth=16
    hls::stream<layer4_t> layer12_cpy2("layer12_cpy2");
    #pragma HLS STREAM variable=layer12_cpy2 depth=16
    nnet::clone_stream<layer4_t, layer4_t, 32>(layer4_out, layer12_cpy1, layer12_cpy2); // clone_activat_2

    hls::stream<layer13_t> layer13_out("layer13_out");
    #pragma HLS STREAM variable=layer13_out depth=36
    nnet::zeropad2d_cl<layer4_t, layer13_t, config13>(layer12_cpy1, layer13_out); // zp2d_conv2d_3

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=16
    nnet::conv_2d_cl<layer13_t, layer5_t, config5>(layer13_out, layer5_out, w5, b5); // conv2d_3

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=16
    nnet::add<layer5_t, layer4_t, layer7_t, config7>(layer5_out, layer12_cpy2, layer7_out); // add_4

    hls::stream<layer8_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=4
    nnet::pooling2d_cl<layer7_t, layer8_t, config8>(layer7_out, layer8_out); // average_5

    auto& layer9_out = layer8_out;
    nnet::dense<layer8_t, result_t, config10>(layer9_out, layer10_out, w10, b10); // dense_7

}

