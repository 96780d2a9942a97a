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
        nnet::load_weights_from_txt<conv1_weight_t, 6>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv1_bias_t, 3>(b2, "b2.txt");
        nnet::load_weights_from_txt<conv2_weight_t, 18>(w3, "w3.txt");
        nnet::load_weights_from_txt<conv2_bias_t, 3>(b3, "b3.txt");
        nnet::load_weights_from_txt<conv3_weight_t, 27>(w4, "w4.txt");
        nnet::load_weights_from_txt<conv3_bias_t, 3>(b4, "b4.txt");
        nnet::load_weights_from_txt<dense7_weight_t, 90>(w8, "w8.txt");
        nnet::load_weights_from_txt<dense7_bias_t, 5>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer10_t> layer10_out("layer10_out");
    #pragma HLS STREAM variable=layer10_out depth=11

    hls::stream<conv1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=10

    hls::stream<conv2_result_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=3

    hls::stream<conv2_result_t> layer9_cpy1("layer9_cpy1");
    #pragma HLS STREAM variable=layer9_cpy1 depth=3

    hls::stream<conv2_result_t> layer9_cpy2("layer9_cpy2");
    #pragma HLS STREAM variable=layer9_cpy2 depth=3

    hls::stream<layer11_t> layer11_out("layer11_out");
    #pragma HLS STREAM variable=layer11_out depth=5

    hls::stream<conv3_result_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=3

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=3

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=6

    auto& layer7_out = layer6_out;
    nnet::zeropad1d_cl<input_t, layer10_t, config10>(in0, layer10_out); // zp1d_conv1

    nnet::conv_1d_cl<layer10_t, conv1_result_t, config2>(layer10_out, layer2_out, w2, b2); // conv1

    nnet::conv_1d_cl<conv1_result_t, conv2_result_t, config3>(layer2_out, layer3_out, w3, b3); // conv2

    nnet::clone_stream<conv2_result_t, conv2_result_t, 9>(layer3_out, layer9_cpy1, layer9_cpy2); // clone_conv2

    nnet::zeropad1d_cl<conv2_result_t, layer11_t, config11>(layer9_cpy1, layer11_out); // zp1d_conv3

    nnet::conv_1d_cl<layer11_t, conv3_result_t, config4>(layer11_out, layer4_out, w4, b4); // conv3

    nnet::thresholded_relu<conv3_result_t, relu4_param_t, layer5_t, thresholdedrelu_config5>(layer4_out, 0.0, layer5_out); // relu4

    nnet::concatenate2d<layer5_t, conv2_result_t, layer6_t, config6>(layer5_out, layer9_cpy2, layer6_out); // concat5

    nnet::dense<layer6_t, result_t, config8>(layer7_out, layer8_out, w8, b8); // dense7

}

