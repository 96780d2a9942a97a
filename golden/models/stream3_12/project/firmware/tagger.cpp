#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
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
        nnet::load_weights_from_txt<Conv1D_default_t, 16>(w2, "w2.txt");
        nnet::load_weights_from_txt<Conv1D_default_t, 4>(b2, "b2.txt");
        nnet::load_weights_from_txt<Conv1D_default_t, 48>(w4, "w4.txt");
        nnet::load_weights_from_txt<bias4_t, 4>(b4, "b4.txt");
        nnet::load_weights_from_txt<DepthwiseConv1D_weight_t, 8>(w5, "w5.txt");
        nnet::load_weights_from_txt<DepthwiseConv1D_bias_t, 4>(b5, "b5.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer8_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=17

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=6

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=6

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=2

    hls::stream<layer4_t> layer7_cpy1("layer7_cpy1");
    #pragma HLS STREAM variable=layer7_cpy1 depth=2

    hls::stream<layer4_t> layer7_cpy2("layer7_cpy2");
    #pragma HLS STREAM variable=layer7_cpy2 depth=2

    hls::stream<layer9_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=3

    hls::stream<depthwise3_result_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=2

    nnet::zeropad1d_cl<input_t, layer8_t, config8>(in0, layer8_out); // zp1d_conv1

    nnet::conv_1d_cl<layer8_t, layer2_t, config2>(layer8_out, layer2_out, w2, b2); // conv1

    nnet::tanh<layer2_t, layer3_t, tanh_config3>(layer2_out, layer3_out); // conv1_tanh

    nnet::conv_1d_cl<layer3_t, layer4_t, config4>(layer3_out, layer4_out, w4, b4); // conv2

    nnet::clone_stream<layer4_t, layer4_t, 8>(layer4_out, layer7_cpy1, layer7_cpy2); // clone_conv2

    nnet::zeropad1d_cl<layer4_t, layer9_t, config9>(layer7_cpy1, layer9_out); // zp1d_depthwise3

    nnet::depthwise_conv_1d_cl<layer9_t, depthwise3_result_t, config5>(layer9_out, layer5_out, w5, b5); // depthwise3

    nnet::concatenate2d<depthwise3_result_t, layer4_t, result_t, config6>(layer5_out, layer7_cpy2, layer6_out); // concat4

}

