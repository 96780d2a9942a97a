#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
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
        nnet::load_weights_from_txt<Dense_default_t, 25>(w2, "w2.txt");
        nnet::load_weights_from_txt<Dense_default_t, 5>(b2, "b2.txt");
        nnet::load_weights_from_txt<Dense_default_t, 20>(w4, "w4.txt");
        nnet::load_weights_from_txt<Dense_default_t, 4>(b4, "b4.txt");
        nnet::load_weights_from_txt<BatchNormalization_scale_t, 4>(s6, "s6.txt");
        nnet::load_weights_from_txt<BatchNormalization_bias_t, 4>(b6, "b6.txt");
        nnet::load_weights_from_txt<Dense_default_t, 16>(w7, "w7.txt");
        nnet::load_weights_from_txt<Dense_default_t, 4>(b7, "b7.txt");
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

    hls::stream<norm4_result_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=1

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=1

    hls::stream<layer8_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=1

    nnet::dense<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // dense1

    nnet::leaky_relu<layer2_t, model_default_t, layer3_t, leakyrelu_config3>(layer2_out, 0.68, layer3_out); // leaky2

    nnet::dense<layer3_t, layer4_t, config4>(layer3_out, layer4_out, w4, b4); // dense3

    nnet::sigmoid<layer4_t, layer5_t, sigmoid_config5>(layer4_out, layer5_out); // dense3_sigmoid

    nnet::normalize<layer5_t, norm4_result_t, config6>(layer5_out, layer6_out, s6, b6); // norm4

    nnet::dense<norm4_result_t, layer7_t, config7>(layer6_out, layer7_out, w7, b7); // dense5

    nnet::linear<layer7_t, layer8_t, linear_config8>(layer7_out, layer8_out); // linear6

    nnet::softmax<layer8_t, result_t, softmax_config9>(layer8_out, layer9_out); // softmax7

}

