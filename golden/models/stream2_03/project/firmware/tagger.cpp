#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer10_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer10_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<weight2_t, 54>(w2, "w2.txt");
        nnet::load_weights_from_txt<qconv1_bias_t, 3>(b2, "b2.txt");
        nnet::load_weights_from_txt<norm2_scale_t, 3>(s4, "s4.txt");
        nnet::load_weights_from_txt<norm2_bias_t, 3>(b4, "b4.txt");
        nnet::load_weights_from_txt<norm4_scale_t, 3>(s6, "s6.txt");
        nnet::load_weights_from_txt<norm4_bias_t, 3>(b6, "b6.txt");
        nnet::load_weights_from_txt<dense7_weight_t, 300>(w9, "w9.txt");
        nnet::load_weights_from_txt<dense7_bias_t, 5>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer11_t> layer11_out("layer11_out");
    #pragma HLS STREAM variable=layer11_out depth=70

    hls::stream<qconv1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=40

    hls::stream<norm2_result_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=40

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=8

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=8

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=20

    auto& layer8_out = layer7_out;
    hls::stream<layer9_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=1

    nnet::zeropad2d_cl<input_t, layer11_t, config11>(in0, layer11_out); // zp2d_qconv1

    nnet::conv_2d_cl<layer11_t, qconv1_result_t, config2>(layer11_out, layer2_out, w2, b2); // qconv1

    nnet::normalize<qconv1_result_t, norm2_result_t, config4>(layer2_out, layer4_out, s4, b4); // norm2

    nnet::pooling2d_cl<norm2_result_t, layer5_t, config5>(layer4_out, layer5_out); // avgpool3

    nnet::normalize<layer5_t, layer6_t, config6>(layer5_out, layer6_out, s6, b6); // norm4

    nnet::zeropad2d_cl<layer6_t, layer7_t, config7>(layer6_out, layer7_out); // pad5

    nnet::dense<layer7_t, layer9_t, config9>(layer8_out, layer9_out, w9, b9); // dense7

    nnet::linear<layer9_t, result_t, linear_config10>(layer9_out, layer10_out); // dense7_linear

}

