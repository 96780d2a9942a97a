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
        nnet::load_weights_from_txt<Conv2D_weight_t, 9>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 3>(b2, "b2.txt");
        nnet::load_weights_from_txt<conv2_weight_t, 36>(w3, "w3.txt");
        nnet::load_weights_from_txt<model_default_t, 3>(b3, "b3.txt");
        nnet::load_weights_from_txt<Conv2D_weight_t, 9>(w6, "w6.txt");
        nnet::load_weights_from_txt<bias6_t, 3>(b6, "b6.txt");
        nnet::load_weights_from_txt<conv6_weight_t, 48>(w7, "w7.txt");
        nnet::load_weights_from_txt<conv6_bias_t, 4>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<conv1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=16

    hls::stream<conv1_result_t> layer9_cpy1("layer9_cpy1");
    #pragma HLS STREAM variable=layer9_cpy1 depth=16

    hls::stream<conv1_result_t> layer9_cpy2("layer9_cpy2");
    #pragma HLS STREAM variable=layer9_cpy2 depth=16

    hls::stream<layer10_t> layer10_out("layer10_out");
    #pragma HLS STREAM variable=layer10_out depth=25

    hls::stream<conv2_result_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=16

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=16

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=96

    hls::stream<conv5_result_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=96

    hls::stream<conv6_result_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=24

    nnet::pointwise_conv_2d_cl<input_t, conv1_result_t, config11>(in0, layer2_out, w2, b2); // conv1

    nnet::clone_stream<conv1_result_t, conv1_result_t, 48>(layer2_out, layer9_cpy1, layer9_cpy2); // clone_conv1

    nnet::zeropad2d_cl<conv1_result_t, layer10_t, config10>(layer9_cpy1, layer10_out); // zp2d_conv2

    nnet::conv_2d_cl<layer10_t, conv2_result_t, config3>(layer10_out, layer3_out, w3, b3); // conv2

    nnet::add<conv2_result_t, conv1_result_t, layer4_t, config4>(layer3_out, layer9_cpy2, layer4_out); // add3

    nnet::resize_nearest<layer4_t, config5>(layer4_out, layer5_out); // upsample4

    nnet::pointwise_conv_2d_cl<layer5_t, conv5_result_t, config12>(layer5_out, layer6_out, w6, b6); // conv5

    nnet::conv_2d_cl<conv5_result_t, conv6_result_t, config7>(layer6_out, layer7_out, w7, b7); // conv6

    nnet::tanh<conv6_result_t, result_t, tanh_config8>(layer7_out, layer8_out); // conv6_tanh

}

