#include <iostream>

#include "hls_top.h"
#include "parameters.h"


void hls_top(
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
        nnet::load_weights_from_txt<conv1d_1_weight_t, 12>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv1d_1_bias_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(w8, "w8.txt");
        nnet::load_weights_from_txt<bias8_t, 2>(b8, "b8.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(w9, "w9.txt");
        nnet::load_weights_from_txt<model_default_t, 3>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=9

    hls::stream<layer4_t> layer10_out("layer10_out");
    #pragma HLS STREAM variable=layer10_out depth=9

    hls::stream<layer8_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=4

    hls::stream<layer9_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=4

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=4

    nnet::conv_1d_cl<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // conv1d_1

    nnet::repack_stream<layer2_t, layer4_t, 18>(layer2_out, layer10_out); // repack_reshape_2

    nnet::depthwise_conv_2d_cl<layer4_t, layer8_t, config8>(layer10_out, layer8_out, w8, b8); // separab_3_depthwise

    nnet::pointwise_conv_2d_cl<layer8_t, layer9_t, config11>(layer8_out, layer9_out, w9, b9); // separab_3_pointwise

    nnet::linear<layer9_t, layer6_t, linear_config6>(layer9_out, layer6_out); // separab_3_linear

    nnet::pooling2d_cl<layer6_t, result_t, config7>(layer6_out, layer7_out); // maxpool_4

}

