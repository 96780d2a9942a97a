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
        nnet::load_weights_from_txt<model_default_t, 2>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 1>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 24>(w6, "w6.txt");
        nnet::load_weights_from_txt<bias_default_t, 4>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<depthwise1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=15

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=15

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=30

    hls::stream<layer5_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=15

    hls::stream<conv5_result_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=7

    nnet::depthwise_conv_1d_cl<input_t, depthwise1_result_t, config2>(in0, layer2_out, w2, b2); // depthwise1

    nnet::cropping1d_cl<depthwise1_result_t, layer3_t, config3>(layer2_out, layer3_out); // crop2

    nnet::resize_nearest<layer3_t, config4>(layer3_out, layer4_out); // upsample3

    nnet::repack_stream<layer4_t, layer5_t, 30>(layer4_out, layer8_out); // repack_reshape4

    nnet::conv_1d_cl<layer5_t, conv5_result_t, config6>(layer8_out, layer6_out, w6, b6); // conv5

    nnet::global_pooling1d_cl<conv5_result_t, result_t, config7>(layer6_out, layer7_out); // gmax6

}

