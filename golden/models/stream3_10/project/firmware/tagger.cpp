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
        nnet::load_weights_from_txt<depthwise1_weight_t, 6>(w2, "w2.txt");
        nnet::load_weights_from_txt<depthwise1_bias_t, 3>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense5_weight_t, 15>(w6, "w6.txt");
        nnet::load_weights_from_txt<dense5_bias_t, 5>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<depthwise1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=13

    hls::stream<layer3_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=13

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=17

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1

    nnet::depthwise_conv_1d_cl<input_t, depthwise1_result_t, config2>(in0, layer2_out, w2, b2); // depthwise1

    nnet::repack_stream<depthwise1_result_t, layer3_t, 39>(layer2_out, layer7_out); // repack_reshape2

    nnet::zeropad1d_cl<layer3_t, layer4_t, config4>(layer7_out, layer4_out); // pad3

    nnet::global_pooling1d_cl<layer4_t, layer5_t, config5>(layer4_out, layer5_out); // gavg4

    nnet::dense<layer5_t, result_t, config6>(layer5_out, layer6_out, w6, b6); // dense5

}

