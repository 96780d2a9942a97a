#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    hls::stream<input_t> &x0,
    hls::stream<result_t> &layer5_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=x0,layer5_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<fc1_weight_t, 35>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 7>(b2, "b2.txt");
        nnet::load_weights_from_txt<fc3_weight_t, 42>(w4, "w4.txt");
        nnet::load_weights_from_txt<fc3_bias_t, 6>(b4, "b4.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=1

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=1

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=1

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1

    nnet::leaky_relu<layer2_t, act2_param_t, layer3_t, LeakyReLU_config3>(layer2_out, 0.945, layer3_out); // act2

    nnet::dense<layer3_t, layer4_t, config4>(layer3_out, layer4_out, w4, b4); // fc3

    nnet::relu<layer4_t, result_t, relu_config5>(layer4_out, layer5_out); // act4

}

