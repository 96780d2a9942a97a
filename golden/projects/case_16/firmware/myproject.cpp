#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    hls::stream<input_t> &x0,
    hls::stream<result_t> &layer8_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=x0,layer8_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=1

    hls::stream<layer9_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=1

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=1

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=1

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1

    nnet::normalize_binary_tanh<layer2_t, config9>(layer2_out, layer9_out, t9); // bnbt_bn2

    nnet::dense<layer9_t, layer5_t, config5>(layer9_out, layer5_out, w5, b5); // fc4

    nnet::normalize<layer5_t, layer6_t, config6>(layer5_out, layer6_out, s6, b6); // bn5

    nnet::dense<layer6_t, layer7_t, config7>(layer6_out, layer7_out, w7, b7); // fc6

    nnet::linear<layer7_t, result_t, linear_config8>(layer7_out, layer8_out); // act7

}

