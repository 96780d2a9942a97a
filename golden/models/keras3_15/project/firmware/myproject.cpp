#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in1[3], input4_t in0[4],
    result_t layer13_out[8]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in1 complete dim=0
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer13_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in1,in0,layer13_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<Dense_weight_t, 12>(w2, "w2.txt");
        nnet::load_weights_from_txt<Dense_default_t, 4>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense3_weight_t, 32>(w6, "w6.txt");
        nnet::load_weights_from_txt<dense3_bias_t, 4>(b6, "b6.txt");
        nnet::load_weights_from_txt<Dense_weight_t, 84>(w9, "w9.txt");
        nnet::load_weights_from_txt<Dense_default_t, 7>(b9, "b9.txt");
        nnet::load_weights_from_txt<norm6_scale_t, 7>(s10, "s10.txt");
        nnet::load_weights_from_txt<norm6_bias_t, 7>(b10, "b10.txt");
        nnet::load_weights_from_txt<Dense_weight_t, 56>(w12, "w12.txt");
        nnet::load_weights_from_txt<Dense_default_t, 8>(b12, "b12.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer5_t layer5_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    layer7_t layer7_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    layer8_t layer8_out[12];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    layer9_t layer9_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    norm6_result_t layer10_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer10_out complete dim=0

    layer12_t layer12_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer12_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(in1, layer2_out, w2, b2); // dense1

    nnet::softplus<layer2_t, layer3_t, softplus_config3>(layer2_out, layer3_out); // dense1_softplus

    nnet::concatenate1d<layer3_t, input4_t, layer5_t, config5>(layer3_out, in0, layer5_out); // concat2

    nnet::dense<layer5_t, layer6_t, config6>(layer5_out, layer6_out, w6, b6); // dense3

    nnet::relu<layer6_t, layer7_t, relu_config7>(layer6_out, layer7_out); // dense3_relu

    nnet::concatenate1d<layer7_t, layer5_t, layer8_t, config8>(layer7_out, layer5_out, layer8_out); // concat4

    nnet::dense<layer8_t, layer9_t, config9>(layer8_out, layer9_out, w9, b9); // dense5

    nnet::normalize<layer9_t, norm6_result_t, config10>(layer9_out, layer10_out, s10, b10); // norm6

    nnet::dense<norm6_result_t, layer12_t, config12>(layer10_out, layer12_out, w12, b12); // dense8

    nnet::softsign<layer12_t, result_t, softsign_config13>(layer12_out, layer13_out); // dense8_softsign

}

