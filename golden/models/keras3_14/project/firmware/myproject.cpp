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
        nnet::load_weights_from_txt<dense1_weight_t, 42>(w2, "w2.txt");
        nnet::load_weights_from_txt<dense1_bias_t, 7>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense2_weight_t, 49>(w4, "w4.txt");
        nnet::load_weights_from_txt<dense2_bias_t, 7>(b4, "b4.txt");
        nnet::load_weights_from_txt<norm4_scale_t, 7>(s7, "s7.txt");
        nnet::load_weights_from_txt<norm4_bias_t, 7>(b7, "b7.txt");
        nnet::load_weights_from_txt<dense5_weight_t, 42>(w8, "w8.txt");
        nnet::load_weights_from_txt<dense5_bias_t, 6>(b8, "b8.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<dense1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=1

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=1

    hls::stream<layer3_t> layer10_cpy1("layer10_cpy1");
    #pragma HLS STREAM variable=layer10_cpy1 depth=1

    hls::stream<layer3_t> layer10_cpy2("layer10_cpy2");
    #pragma HLS STREAM variable=layer10_cpy2 depth=1

    hls::stream<dense2_result_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=1

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1

    hls::stream<add3_result_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=1

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=1

    hls::stream<dense5_result_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=1

    nnet::dense<input_t, dense1_result_t, config2>(in0, layer2_out, w2, b2); // dense1

    nnet::elu<dense1_result_t, dense1_elu_param_t, layer3_t, elu_config3>(layer2_out, 1.0, layer3_out); // dense1_elu

    nnet::clone_stream<layer3_t, layer3_t, 7>(layer3_out, layer10_cpy1, layer10_cpy2); // clone_dense1_elu

    nnet::dense<layer3_t, dense2_result_t, config4>(layer10_cpy1, layer4_out, w4, b4); // dense2

    nnet::leaky_relu<dense2_result_t, dense2_leaky_relu_param_t, layer5_t, leaky_relu_config5>(layer4_out, 0.2, layer5_out); // dense2_leaky_relu

    nnet::add<layer5_t, layer3_t, add3_result_t, config6>(layer5_out, layer10_cpy2, layer6_out); // add3

    nnet::normalize<add3_result_t, layer7_t, config7>(layer6_out, layer7_out, s7, b7); // norm4

    nnet::dense<layer7_t, dense5_result_t, config8>(layer7_out, layer8_out, w8, b8); // dense5

    nnet::softmax<dense5_result_t, result_t, softmax_config9>(layer8_out, layer9_out); // softmax6

}

