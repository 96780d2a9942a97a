#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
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
        nnet::load_weights_from_txt<Conv2D_weight_t, 32>(w2, "w2.txt");
        nnet::load_weights_from_txt<Conv2D_bias_t, 4>(b2, "b2.txt");
        nnet::load_weights_from_txt<depthwise2_weight_t, 4>(w3, "w3.txt");
        nnet::load_weights_from_txt<depthwise2_bias_t, 4>(b3, "b3.txt");
        nnet::load_weights_from_txt<dense5_weight_t, 16>(w6, "w6.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=4

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=4

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=12

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1

    nnet::conv_2d_cl<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // conv1

    nnet::depthwise_conv_2d_cl<layer2_t, layer3_t, config3>(layer2_out, layer3_out, w3, b3); // depthwise2

    nnet::resize_nearest<layer3_t, config4>(layer3_out, layer4_out); // upsample3

    nnet::global_pooling2d_cl<layer4_t, layer5_t, config5>(layer4_out, layer5_out); // gavg4

    nnet::dense<layer5_t, result_t, config6>(layer5_out, layer6_out, w6, b6); // dense5

}

