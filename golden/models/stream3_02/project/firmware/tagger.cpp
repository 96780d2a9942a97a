#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer6_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer6_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<conv1_weight_t, 9>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv1_bias_t, 3>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense5_weight_t, 24>(w6, "w6.txt");
        nnet::load_weights_from_txt<dense5_bias_t, 4>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer8_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=12

    hls::stream<conv1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=10

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=30

    hls::stream<layer4_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=15

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1

    nnet::zeropad1d_cl<input_t, layer8_t, config8>(in0, layer8_out); // zp1d_conv1

    nnet::conv_1d_cl<layer8_t, conv1_result_t, config2>(layer8_out, layer2_out, w2, b2); // conv1

    nnet::resize_nearest<conv1_result_t, config3>(layer2_out, layer3_out); // upsample2

    nnet::repack_stream<layer3_t, layer4_t, 90>(layer3_out, layer7_out); // repack_reshape3

    nnet::global_pooling1d_cl<layer4_t, layer5_t, config5>(layer7_out, layer5_out); // gavg4

    nnet::dense<layer5_t, result_t, config6>(layer5_out, layer6_out, w6, b6); // dense5

}

