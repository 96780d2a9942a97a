#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer9_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer9_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<DepthwiseConv1D_weight_t, 2>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<DepthwiseConv1D_weight_t, 6>(w3, "w3.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b3, "b3.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(s5, "s5.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b5, "b5.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=12

    hls::stream<layer2_t> layer10_cpy1("layer10_cpy1");
    #pragma HLS STREAM variable=layer10_cpy1 depth=12

    hls::stream<layer2_t> layer10_cpy2("layer10_cpy2");
    #pragma HLS STREAM variable=layer10_cpy2 depth=12

    hls::stream<layer11_t> layer11_out("layer11_out");
    #pragma HLS STREAM variable=layer11_out depth=14

    hls::stream<depthwise2_result_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=12

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=12

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=12

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=12

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=2

    hls::stream<layer8_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=1

    nnet::depthwise_conv_1d_cl<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // depthwise1

    nnet::clone_stream<layer2_t, layer2_t, 24>(layer2_out, layer10_cpy1, layer10_cpy2); // clone_depthwise1

    nnet::zeropad1d_cl<layer2_t, layer11_t, config11>(layer10_cpy1, layer11_out); // zp1d_depthwise2

    nnet::depthwise_conv_1d_cl<layer11_t, depthwise2_result_t, config3>(layer11_out, layer3_out, w3, b3); // depthwise2

    nnet::relu<depthwise2_result_t, layer4_t, relu_config4>(layer3_out, layer4_out); // depthwise2_relu

    nnet::normalize<layer4_t, layer5_t, config5>(layer4_out, layer5_out, s5, b5); // norm3

    nnet::multiply<layer5_t, layer2_t, layer6_t, config6>(layer5_out, layer10_cpy2, layer6_out); // mul4

    nnet::transpose<layer6_t, layer7_t, config7>(layer6_out, layer7_out); // permute5

    nnet::pooling1d_cl<layer7_t, layer8_t, config8>(layer7_out, layer8_out); // avgpool6

    nnet::global_pooling1d_cl<layer8_t, result_t, config9>(layer8_out, layer9_out); // gavg7

}

