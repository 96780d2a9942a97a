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
        nnet::load_weights_from_txt<Dense_weight_t, 25>(w2, "w2.txt");
        nnet::load_weights_from_txt<Dense_bias_t, 5>(b2, "b2.txt");
        nnet::load_weights_from_txt<Dense_weight_t, 30>(w4, "w4.txt");
        nnet::load_weights_from_txt<Dense_bias_t, 6>(b4, "b4.txt");
        nnet::load_weights_from_txt<Dense_weight_t, 48>(w6, "w6.txt");
        nnet::load_weights_from_txt<Dense_bias_t, 8>(b6, "b6.txt");
        nnet::load_weights_from_txt<Dense_weight_t, 32>(w8, "w8.txt");
        nnet::load_weights_from_txt<Dense_bias_t, 4>(b8, "b8.txt");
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

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=1

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=1

    nnet::dense<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // dense1

    nnet::leaky_relu<layer2_t, ParametrizedActivation_default_t, layer3_t, leakyrelu_config3>(layer2_out, 0.33, layer3_out); // relu2

    nnet::dense<layer3_t, layer4_t, config4>(layer3_out, layer4_out, w4, b4); // dense3

    nnet::thresholded_relu<layer4_t, ParametrizedActivation_default_t, layer5_t, thresholdedrelu_config5>(layer4_out, 0.64, layer5_out); // relu4

    nnet::dense<layer5_t, layer6_t, config6>(layer5_out, layer6_out, w6, b6); // dense5

    nnet::hard_sigmoid<layer6_t, layer7_t, hard_sigmoid_config7>(layer6_out, layer7_out); // dense5_hard_sigmoid

    nnet::dense<layer7_t, result_t, config8>(layer7_out, layer8_out, w8, b8); // dense6

}

