#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer9_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer9_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<Conv2D_weight_t, 36>(w2, "w2.txt");
        nnet::load_weights_from_txt<Conv2D_bias_t, 4>(b2, "b2.txt");
        nnet::load_weights_from_txt<Conv2D_weight_t, 216>(w5, "w5.txt");
        nnet::load_weights_from_txt<Conv2D_bias_t, 4>(b5, "b5.txt");
        nnet::load_weights_from_txt<DepthwiseConv2D_weight_t, 4>(w7, "w7.txt");
        nnet::load_weights_from_txt<DepthwiseConv2D_bias_t, 4>(b7, "b7.txt");
        nnet::load_weights_from_txt<Dense_weight_t, 288>(w9, "w9.txt");
        nnet::load_weights_from_txt<Dense_bias_t, 6>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer10_t> layer10_out("layer10_out");
    #pragma HLS STREAM variable=layer10_out depth=80

    hls::stream<conv1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=48

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=48

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=32

    hls::stream<conv4_result_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=12

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=12

    hls::stream<depthwise5_result_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=12

    auto& layer8_out = layer7_out;
    nnet::zeropad2d_cl<input_t, layer10_t, config10>(in0, layer10_out); // zp2d_conv1

    nnet::conv_2d_cl<layer10_t, conv1_result_t, config2>(layer10_out, layer2_out, w2, b2); // conv1

    nnet::transpose<conv1_result_t, layer3_t, config3>(layer2_out, layer3_out); // permute2

    nnet::transpose<layer3_t, layer4_t, config4>(layer3_out, layer4_out); // permute3

    nnet::conv_2d_cl<layer4_t, conv4_result_t, config5>(layer4_out, layer5_out, w5, b5); // conv4

    nnet::relu<conv4_result_t, layer6_t, relu_config6>(layer5_out, layer6_out); // conv4_relu

    nnet::depthwise_conv_2d_cl<layer6_t, depthwise5_result_t, config7>(layer6_out, layer7_out, w7, b7); // depthwise5

    nnet::dense<depthwise5_result_t, result_t, config9>(layer8_out, layer9_out, w9, b9); // dense7

}

