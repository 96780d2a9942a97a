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
        nnet::load_weights_from_txt<weight_default_t, 9>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 1>(b2, "b2.txt");
        nnet::load_weights_from_txt<weight_default_t, 27>(w4, "w4.txt");
        nnet::load_weights_from_txt<model_default_t, 3>(b4, "b4.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<depthwise1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=24

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=24

    hls::stream<layer9_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=48

    hls::stream<conv2_result_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=24

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=24

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=2

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=3

    nnet::depthwise_conv_2d_cl<input_t, depthwise1_result_t, config2>(in0, layer2_out, w2, b2); // depthwise1

    nnet::tanh<depthwise1_result_t, layer3_t, tanh_config3>(layer2_out, layer3_out); // depthwise1_tanh

    nnet::zeropad2d_cl<layer3_t, layer9_t, config9>(layer3_out, layer9_out); // zp2d_conv2

    nnet::conv_2d_cl<layer9_t, conv2_result_t, config4>(layer9_out, layer4_out, w4, b4); // conv2

    nnet::relu<conv2_result_t, layer5_t, relu_config5>(layer4_out, layer5_out); // conv2_relu

    nnet::pooling2d_cl<layer5_t, layer6_t, config6>(layer5_out, layer6_out); // maxpool3

    nnet::transpose<layer6_t, layer7_t, config7>(layer6_out, layer7_out); // permute4

    nnet::global_pooling2d_cl<layer7_t, result_t, config8>(layer7_out, layer8_out); // gavg5

}

