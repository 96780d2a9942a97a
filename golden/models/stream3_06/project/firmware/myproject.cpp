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
        nnet::load_weights_from_txt<model_default_t, 2>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias_default_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<conv3_weight_t, 32>(w4, "w4.txt");
        nnet::load_weights_from_txt<bias_default_t, 4>(b4, "b4.txt");
        nnet::load_weights_from_txt<model_default_t, 16>(w8, "w8.txt");
        nnet::load_weights_from_txt<bias_default_t, 4>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<conv1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=4

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=2

    hls::stream<layer3_t> layer9_cpy1("layer9_cpy1");
    #pragma HLS STREAM variable=layer9_cpy1 depth=2

    hls::stream<layer3_t> layer9_cpy2("layer9_cpy2");
    #pragma HLS STREAM variable=layer9_cpy2 depth=2

    hls::stream<layer10_t> layer10_out("layer10_out");
    #pragma HLS STREAM variable=layer10_out depth=3

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=2

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=2

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=2

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=1

    nnet::pointwise_conv_1d_cl<input_t, conv1_result_t, config11>(in0, layer2_out, w2, b2); // conv1

    nnet::transpose<conv1_result_t, layer3_t, config3>(layer2_out, layer3_out); // permute2

    nnet::clone_stream<layer3_t, layer3_t, 8>(layer3_out, layer9_cpy1, layer9_cpy2); // clone_permute2

    nnet::zeropad1d_cl<layer3_t, layer10_t, config10>(layer9_cpy1, layer10_out); // zp1d_conv3

    nnet::conv_1d_cl<layer10_t, layer4_t, config4>(layer10_out, layer4_out, w4, b4); // conv3

    nnet::relu<layer4_t, layer5_t, relu_config5>(layer4_out, layer5_out); // conv3_relu

    nnet::subtract<layer5_t, layer3_t, layer6_t, config6>(layer5_out, layer9_cpy2, layer6_out); // sub4

    nnet::global_pooling1d_cl<layer6_t, layer7_t, config7>(layer6_out, layer7_out); // gavg5

    nnet::dense<layer7_t, result_t, config8>(layer7_out, layer8_out, w8, b8); // dense6

}

