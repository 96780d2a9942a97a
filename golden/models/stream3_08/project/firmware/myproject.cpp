#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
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
        nnet::load_weights_from_txt<depthwise1_weight_t, 12>(w2, "w2.txt");
        nnet::load_weights_from_txt<depthwise1_bias_t, 3>(b2, "b2.txt");
        nnet::load_weights_from_txt<conv3_weight_t, 54>(w4, "w4.txt");
        nnet::load_weights_from_txt<conv3_bias_t, 2>(b4, "b4.txt");
        nnet::load_weights_from_txt<conv5_weight_t, 36>(w6, "w6.txt");
        nnet::load_weights_from_txt<conv5_bias_t, 2>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer9_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=64

    hls::stream<depthwise1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=16

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=64

    hls::stream<layer10_t> layer10_out("layer10_out");
    #pragma HLS STREAM variable=layer10_out depth=81

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=16

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=42

    hls::stream<layer5_t> layer8_cpy1("layer8_cpy1");
    #pragma HLS STREAM variable=layer8_cpy1 depth=42

    hls::stream<layer5_t> layer8_cpy2("layer8_cpy2");
    #pragma HLS STREAM variable=layer8_cpy2 depth=42

    hls::stream<layer11_t> layer11_out("layer11_out");
    #pragma HLS STREAM variable=layer11_out depth=72

    hls::stream<conv5_result_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=42

    nnet::zeropad2d_cl<input_t, layer9_t, config9>(in0, layer9_out); // zp2d_depthwise1

    nnet::depthwise_conv_2d_cl<layer9_t, depthwise1_result_t, config2>(layer9_out, layer2_out, w2, b2); // depthwise1

    nnet::resize_nearest<depthwise1_result_t, config3>(layer2_out, layer3_out); // upsample2

    nnet::zeropad2d_cl<layer3_t, layer10_t, config10>(layer3_out, layer10_out); // zp2d_conv3

    nnet::conv_2d_cl<layer10_t, layer4_t, config4>(layer10_out, layer4_out, w4, b4); // conv3

    nnet::zeropad2d_cl<layer4_t, layer5_t, config5>(layer4_out, layer5_out); // pad4

    nnet::clone_stream<layer5_t, layer5_t, 84>(layer5_out, layer8_cpy1, layer8_cpy2); // clone_pad4

    nnet::zeropad2d_cl<layer5_t, layer11_t, config11>(layer8_cpy1, layer11_out); // zp2d_conv5

    nnet::conv_2d_cl<layer11_t, conv5_result_t, config6>(layer11_out, layer6_out, w6, b6); // conv5

    nnet::concatenate3d<conv5_result_t, layer5_t, result_t, config7>(layer6_out, layer8_cpy2, layer7_out); // concat6

}

