#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    hls::stream<input_t> &image,
    hls::stream<result_t> &layer10_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=image,layer10_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 36>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 144>(w4, "w4.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b4, "b4.txt");
        nnet::load_weights_from_txt<model_default_t, 360>(w9, "w9.txt");
        nnet::load_weights_from_txt<model_default_t, 10>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=36

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=36

    hls::stream<layer3_t> layer11_cpy1("layer11_cpy1");
    #pragma HLS STREAM variable=layer11_cpy1 depth=36

    hls::stream<layer3_t> layer11_cpy2("layer11_cpy2");
    #pragma HLS STREAM variable=layer11_cpy2 depth=36

    hls::stream<layer12_t> layer12_out("layer12_out");
    #pragma HLS STREAM variable=layer12_out depth=64

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=36

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=36

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=36

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=9

    auto& layer8_out = layer7_out;
    hls::stream<layer9_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=1

    nnet::conv_2d_cl<input_t, layer2_t, config2>(image, layer2_out, w2, b2); // conv1

    nnet::relu<layer2_t, layer3_t, relu_config3>(layer2_out, layer3_out); // relu1

    nnet::clone_stream<layer3_t, layer3_t, 144>(layer3_out, layer11_cpy1, layer11_cpy2); // clone_relu1

    nnet::zeropad2d_cl<layer3_t, layer12_t, config12>(layer11_cpy1, layer12_out); // zp2d_conv2

    nnet::conv_2d_cl<layer12_t, layer4_t, config4>(layer12_out, layer4_out, w4, b4); // conv2

    nnet::add<layer4_t, layer3_t, layer5_t, config5>(layer4_out, layer11_cpy2, layer5_out); // add

    nnet::relu<layer5_t, layer6_t, relu_config6>(layer5_out, layer6_out); // relu2

    nnet::pooling2d_cl<layer6_t, layer7_t, config7>(layer6_out, layer7_out); // pool

    nnet::dense<layer7_t, layer9_t, config9>(layer8_out, layer9_out, w9, b9); // fc

    nnet::softmax<layer9_t, result_t, softmax_config10>(layer9_out, layer10_out); // softmax

}

