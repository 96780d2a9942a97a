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
        nnet::load_weights_from_txt<model_default_t, 18>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<conv2_weight_t, 16>(w3, "w3.txt");
        nnet::load_weights_from_txt<conv2_bias_t, 2>(b3, "b3.txt");
        nnet::load_weights_from_txt<Dense_weight_t, 240>(w9, "w9.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=15

    hls::stream<layer2_t> layer12_cpy1("layer12_cpy1");
    #pragma HLS STREAM variable=layer12_cpy1 depth=15

    hls::stream<layer2_t> layer12_cpy2("layer12_cpy2");
    #pragma HLS STREAM variable=layer12_cpy2 depth=15

    hls::stream<layer13_t> layer13_out("layer13_out");
    #pragma HLS STREAM variable=layer13_out depth=24

    hls::stream<conv2_result_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=15

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=15

    hls::stream<layer5_t> layer11_out("layer11_out");
    #pragma HLS STREAM variable=layer11_out depth=30

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=30

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=10

    auto& layer8_out = layer7_out;
    hls::stream<layer9_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=1

    nnet::conv_2d_cl<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // conv1

    nnet::clone_stream<layer2_t, layer2_t, 30>(layer2_out, layer12_cpy1, layer12_cpy2); // clone_conv1

    nnet::zeropad2d_cl<layer2_t, layer13_t, config13>(layer12_cpy1, layer13_out); // zp2d_conv2

    nnet::conv_2d_cl<layer13_t, conv2_result_t, config3>(layer13_out, layer3_out, w3, b3); // conv2

    nnet::subtract<conv2_result_t, layer2_t, layer4_t, config4>(layer3_out, layer12_cpy2, layer4_out); // sub3

    nnet::repack_stream<layer4_t, layer5_t, 30>(layer4_out, layer11_out); // repack_reshape4

    nnet::transpose<layer5_t, layer6_t, config6>(layer11_out, layer6_out); // permute5

    nnet::transpose<layer6_t, layer7_t, config7>(layer6_out, layer7_out); // permute6

    nnet::dense<layer7_t, layer9_t, config9>(layer8_out, layer9_out, w9, b9); // dense8

    nnet::softmax<layer9_t, result_t, softmax_config10>(layer9_out, layer10_out); // dense8_softmax

}

