#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer8_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer8_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<weight2_t, 8>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 4>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense5_weight_t, 144>(w7, "w7.txt");
        nnet::load_weights_from_txt<dense5_bias_t, 4>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<qconv1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=3

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=3

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=9

    auto& layer6_out = layer5_out;
    hls::stream<dense5_result_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=1

    nnet::conv_1d_cl<input_t, qconv1_result_t, config2>(in0, layer2_out, w2, b2); // qconv1

    nnet::relu<qconv1_result_t, layer4_t, relu_config4>(layer2_out, layer4_out); // qact2

    nnet::resize_nearest<layer4_t, config5>(layer4_out, layer5_out); // upsample3

    nnet::dense<layer5_t, dense5_result_t, config7>(layer6_out, layer7_out, w7, b7); // dense5

    nnet::softmax<dense5_result_t, result_t, softmax_config8>(layer7_out, layer8_out); // dense5_softmax

}

