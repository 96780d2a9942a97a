#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[6],
    result_t layer12_out[7]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer12_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer12_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<dense1_weight_t, 42>(w2, "w2.txt");
        nnet::load_weights_from_txt<dense1_bias_t, 7>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense5_weight_t, 49>(w6, "w6.txt");
        nnet::load_weights_from_txt<dense5_bias_t, 7>(b6, "b6.txt");
        nnet::load_weights_from_txt<dense7_weight_t, 49>(w8, "w8.txt");
        nnet::load_weights_from_txt<dense7_bias_t, 7>(b8, "b8.txt");
        nnet::load_weights_from_txt<dense9_weight_t, 49>(w10, "w10.txt");
        nnet::load_weights_from_txt<dense9_bias_t, 7>(b10, "b10.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    dense1_result_t layer2_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer5_t layer5_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    dense5_result_t layer6_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    avg6_result_t layer7_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    dense7_result_t layer8_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    max8_result_t layer9_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    dense9_result_t layer10_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer10_out complete dim=0

    layer11_t layer11_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer11_out complete dim=0

    nnet::dense<input_t, dense1_result_t, config2>(in0, layer2_out, w2, b2); // dense1

    nnet::sigmoid<dense1_result_t, layer5_t, sigmoid_config5>(layer2_out, layer5_out); // sigmoid4

    nnet::dense<layer5_t, dense5_result_t, config6>(layer5_out, layer6_out, w6, b6); // dense5

    nnet::average<dense5_result_t, layer5_t, avg6_result_t, config7>(layer6_out, layer5_out, layer7_out); // avg6

    nnet::dense<avg6_result_t, dense7_result_t, config8>(layer7_out, layer8_out, w8, b8); // dense7

    nnet::maximum<dense7_result_t, avg6_result_t, max8_result_t, config9>(layer8_out, layer7_out, layer9_out); // max8

    nnet::dense<max8_result_t, dense9_result_t, config10>(layer9_out, layer10_out, w10, b10); // dense9

    nnet::hard_sigmoid<dense9_result_t, layer11_t, hard_sigmoid_config11>(layer10_out, layer11_out); // dense9_hard_sigmoid

    nnet::minimum<layer11_t, max8_result_t, result_t, config12>(layer11_out, layer9_out, layer12_out); // min10

}

