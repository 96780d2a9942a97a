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
        nnet::load_weights_from_txt<weight2_t, 2>(w2, "w2.txt");
        nnet::load_weights_from_txt<qconv1_bias_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<weight5_t, 12>(w5, "w5.txt");
        nnet::load_weights_from_txt<bias5_t, 3>(b5, "b5.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=12

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=12

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=12

    hls::stream<qconv3_result_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=4

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=3

    nnet::pointwise_conv_1d_cl<input_t, layer2_t, config9>(in0, layer2_out, w2, b2); // qconv1

    nnet::linear<layer2_t, layer3_t, linear_config3>(layer2_out, layer3_out); // qconv1_linear

    nnet::relu<layer3_t, layer4_t, relu_config4>(layer3_out, layer4_out); // qact2

    nnet::conv_1d_cl<layer4_t, qconv3_result_t, config5>(layer4_out, layer5_out, w5, b5); // qconv3

    nnet::transpose<qconv3_result_t, layer7_t, config7>(layer5_out, layer7_out); // permute4

    nnet::global_pooling1d_cl<layer7_t, result_t, config8>(layer7_out, layer8_out); // gavg5

}

