#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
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
        nnet::load_weights_from_txt<conv1_weight_t, 18>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv1_bias_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<conv3_weight_t, 30>(w4, "w4.txt");
        nnet::load_weights_from_txt<conv3_bias_t, 3>(b4, "b4.txt");
        nnet::load_weights_from_txt<conv4_weight_t, 18>(w5, "w5.txt");
        nnet::load_weights_from_txt<conv4_bias_t, 3>(b5, "b5.txt");
        nnet::load_weights_from_txt<dense7_weight_t, 18>(w8, "w8.txt");
        nnet::load_weights_from_txt<dense7_bias_t, 6>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer10_t> layer10_out("layer10_out");
    #pragma HLS STREAM variable=layer10_out depth=12

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=10

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=2

    hls::stream<conv3_result_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=2

    hls::stream<conv3_result_t> layer9_cpy1("layer9_cpy1");
    #pragma HLS STREAM variable=layer9_cpy1 depth=2

    hls::stream<conv3_result_t> layer9_cpy2("layer9_cpy2");
    #pragma HLS STREAM variable=layer9_cpy2 depth=2

    hls::stream<layer11_t> layer11_out("layer11_out");
    #pragma HLS STREAM variable=layer11_out depth=3

    hls::stream<conv4_result_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=2

    hls::stream<sub5_result_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=2

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=1

    nnet::zeropad1d_cl<input_t, layer10_t, config10>(in0, layer10_out); // zp1d_conv1

    nnet::conv_1d_cl<layer10_t, layer2_t, config2>(layer10_out, layer2_out, w2, b2); // conv1

    nnet::transpose<layer2_t, layer3_t, config3>(layer2_out, layer3_out); // permute2

    nnet::pointwise_conv_1d_cl<layer3_t, conv3_result_t, config12>(layer3_out, layer4_out, w4, b4); // conv3

    nnet::clone_stream<conv3_result_t, conv3_result_t, 6>(layer4_out, layer9_cpy1, layer9_cpy2); // clone_conv3

    nnet::zeropad1d_cl<conv3_result_t, layer11_t, config11>(layer9_cpy1, layer11_out); // zp1d_conv4

    nnet::conv_1d_cl<layer11_t, conv4_result_t, config5>(layer11_out, layer5_out, w5, b5); // conv4

    nnet::subtract<conv4_result_t, conv3_result_t, sub5_result_t, config6>(layer5_out, layer9_cpy2, layer6_out); // sub5

    nnet::global_pooling1d_cl<sub5_result_t, layer7_t, config7>(layer6_out, layer7_out); // gavg6

    nnet::dense<layer7_t, result_t, config8>(layer7_out, layer8_out, w8, b8); // dense7

}

