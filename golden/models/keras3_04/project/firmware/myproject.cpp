#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[5], input2_t in1[4],
    layer3_t layer3_out[5], sub3_result_t layer6_out[5], dense6_result_t layer9_out[8]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_RESHAPE variable=in1 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,in1,layer3_out,layer6_out,layer9_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<dense1_weight_t, 25>(w3, "w3.txt");
        nnet::load_weights_from_txt<dense1_bias_t, 5>(b3, "b3.txt");
        nnet::load_weights_from_txt<dense2_weight_t, 20>(w4, "w4.txt");
        nnet::load_weights_from_txt<dense2_bias_t, 5>(b4, "b4.txt");
        nnet::load_weights_from_txt<dense6_weight_t, 40>(w9, "w9.txt");
        nnet::load_weights_from_txt<dense6_bias_t, 8>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    dense2_result_t layer4_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer7_t layer7_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    mul5_result_t layer8_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    nnet::dense<input_t, layer3_t, config3>(in0, layer3_out, w3, b3); // dense1

    nnet::dense<input2_t, dense2_result_t, config4>(in1, layer4_out, w4, b4); // dense2

    nnet::softsign<dense2_result_t, layer5_t, softsign_config5>(layer4_out, layer5_out); // dense2_softsign

    nnet::subtract<layer5_t, layer3_t, sub3_result_t, config6>(layer5_out, layer3_out, layer6_out); // sub3

    nnet::softplus<layer3_t, layer7_t, softplus_config7>(layer3_out, layer7_out); // softplus4

    nnet::multiply<layer7_t, sub3_result_t, mul5_result_t, config8>(layer7_out, layer6_out, layer8_out); // mul5

    nnet::dense<mul5_result_t, dense6_result_t, config9>(layer8_out, layer9_out, w9, b9); // dense6

}

