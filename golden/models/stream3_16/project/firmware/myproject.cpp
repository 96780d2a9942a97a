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
        nnet::load_weights_from_txt<depthwise1_weight_t, 3>(w2, "w2.txt");
        nnet::load_weights_from_txt<depthwise1_bias_t, 3>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense6_weight_t, 432>(w7, "w7.txt");
        nnet::load_weights_from_txt<dense6_bias_t, 8>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=12

    hls::stream<layer3_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=6

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=9

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=9

    auto& layer6_out = layer5_out;
    hls::stream<dense6_result_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=1

    nnet::depthwise_conv_1d_cl<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // depthwise1

    nnet::repack_stream<layer2_t, layer3_t, 36>(layer2_out, layer9_out); // repack_reshape2

    nnet::zeropad1d_cl<layer3_t, layer4_t, config4>(layer9_out, layer4_out); // pad3

    nnet::thresholded_relu<layer4_t, relu4_param_t, layer5_t, thresholdedrelu_config5>(layer4_out, 0.0, layer5_out); // relu4

    nnet::dense<layer5_t, dense6_result_t, config7>(layer6_out, layer7_out, w7, b7); // dense6

    nnet::softmax<dense6_result_t, result_t, softmax_config8>(layer7_out, layer8_out); // dense6_softmax

}

