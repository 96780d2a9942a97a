#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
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
        nnet::load_weights_from_txt<depthwise1_weight_t, 27>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 3>(b2, "b2.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer10_t> layer10_out("layer10_out");
    #pragma HLS STREAM variable=layer10_out depth=70

    hls::stream<depthwise1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=40

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=40

    hls::stream<layer4_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=20

    hls::stream<layer5_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=10

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=2

    nnet::zeropad2d_cl<input_t, layer10_t, config10>(in0, layer10_out); // zp2d_depthwise1

    nnet::depthwise_conv_2d_cl<layer10_t, depthwise1_result_t, config2>(layer10_out, layer2_out, w2, b2); // depthwise1

    nnet::thresholded_relu<depthwise1_result_t, relu2_param_t, layer3_t, thresholdedrelu_config3>(layer2_out, 0.0, layer3_out); // relu2

    nnet::repack_stream<layer3_t, layer4_t, 120>(layer3_out, layer8_out); // repack_reshape3

    nnet::repack_stream<layer4_t, layer5_t, 120>(layer8_out, layer9_out); // repack_reshape4

    nnet::pooling2d_cl<layer5_t, layer6_t, config6>(layer9_out, layer6_out); // maxpool5

    nnet::global_pooling2d_cl<layer6_t, result_t, config7>(layer6_out, layer7_out); // gmax6

}

