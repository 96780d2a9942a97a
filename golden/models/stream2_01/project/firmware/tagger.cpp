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
        nnet::load_weights_from_txt<weight2_t, 3>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 3>(b2, "b2.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<qconv1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=14

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=12

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=3

    nnet::pointwise_conv_1d_cl<input_t, qconv1_result_t, config7>(in0, layer2_out, w2, b2); // qconv1

    nnet::cropping1d_cl<qconv1_result_t, layer4_t, config4>(layer2_out, layer4_out); // crop2

    nnet::transpose<layer4_t, layer5_t, config5>(layer4_out, layer5_out); // permute3

    nnet::global_pooling1d_cl<layer5_t, result_t, config6>(layer5_out, layer6_out); // gmax4

}

