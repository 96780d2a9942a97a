#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[4*4*2],
    result_t layer8_out[4]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer8_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<DepthwiseConv2D_weight_t, 24>(w3, "w3.txt");
        nnet::load_weights_from_txt<DepthwiseConv2D_bias_t, 2>(b3, "b3.txt");
        nnet::load_weights_from_txt<dense7_weight_t, 64>(w8, "w8.txt");
        nnet::load_weights_from_txt<dense7_bias_t, 4>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[8*8*2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    depthwise2_result_t layer3_out[3*4*2];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer5_t layer5_out[3*4*2];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[2*4*2];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    auto& layer7_out = layer6_out;
    nnet::zeropad2d_cl<input_t, layer2_t, config2>(in0, layer2_out); // pad1

    nnet::depthwise_conv_2d_cl<layer2_t, depthwise2_result_t, config3>(layer2_out, layer3_out, w3, b3); // depthwise2

    nnet::elu<depthwise2_result_t, model_default_t, layer5_t, elu_config5>(layer3_out, 1.0, layer5_out); // elu4

    nnet::pooling2d_cl<layer5_t, layer6_t, config6>(layer5_out, layer6_out); // maxpool5

    nnet::dense<layer6_t, result_t, config8>(layer7_out, layer8_out, w8, b8); // dense7

}

