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
        nnet::load_weights_from_txt<depthwise1_bias_t, 1>(b2, "b2.txt");
        nnet::load_weights_from_txt<depthwise4_weight_t, 4>(w5, "w5.txt");
        nnet::load_weights_from_txt<depthwise4_bias_t, 4>(b5, "b5.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer12_t> layer12_out("layer12_out");
    #pragma HLS STREAM variable=layer12_out depth=12

    hls::stream<depthwise1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=4

    hls::stream<layer3_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=2

    hls::stream<layer4_t> layer10_out("layer10_out");
    #pragma HLS STREAM variable=layer10_out depth=1

    hls::stream<layer10_t> layer11_cpy1("layer11_cpy1");
    #pragma HLS STREAM variable=layer11_cpy1 depth=1

    hls::stream<layer10_t> layer11_cpy2("layer11_cpy2");
    #pragma HLS STREAM variable=layer11_cpy2 depth=1

    hls::stream<depthwise4_result_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=1

    hls::stream<concat6_result_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=2

    nnet::zeropad1d_cl<input_t, layer12_t, config12>(in0, layer12_out); // zp1d_depthwise1

    nnet::depthwise_conv_1d_cl<layer12_t, depthwise1_result_t, config2>(layer12_out, layer2_out, w2, b2); // depthwise1

    nnet::repack_stream<depthwise1_result_t, layer3_t, 4>(layer2_out, layer9_out); // repack_reshape2

    nnet::repack_stream<layer3_t, layer4_t, 4>(layer9_out, layer10_out); // repack_reshape3

    nnet::clone_stream<layer4_t, layer10_t, 4>(layer10_out, layer11_cpy1, layer11_cpy2); // clone_repack_reshape3

    nnet::depthwise_conv_1d_cl<layer10_t, depthwise4_result_t, config5>(layer11_cpy1, layer5_out, w5, b5); // depthwise4

    nnet::tanh<depthwise4_result_t, layer6_t, tanh_config6>(layer5_out, layer6_out); // any5

    nnet::concatenate2d<layer6_t, layer10_t, concat6_result_t, config7>(layer6_out, layer11_cpy2, layer7_out); // concat6

    nnet::global_pooling1d_cl<concat6_result_t, result_t, config8>(layer7_out, layer8_out); // gmax7

}

