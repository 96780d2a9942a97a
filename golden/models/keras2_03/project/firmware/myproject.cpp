#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input4_t in0[5], input_t in1[3],
    dense6_result_t layer10_out[5], layer7_t layer7_out[8]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_RESHAPE variable=in1 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer10_out complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,in1,layer10_out,layer7_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<Dense_weight_t, 24>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 8>(b2, "b2.txt");
        nnet::load_weights_from_txt<PReLU_param_t, 8>(a5, "a5.txt");
        nnet::load_weights_from_txt<dense1_weight_t, 40>(w6, "w6.txt");
        nnet::load_weights_from_txt<Dense_bias_t, 8>(b6, "b6.txt");
        nnet::load_weights_from_txt<Dense_weight_t, 80>(w10, "w10.txt");
        nnet::load_weights_from_txt<Dense_bias_t, 5>(b10, "b10.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    dense2_result_t layer2_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer5_t layer5_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    dense1_result_t layer6_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    add4_result_t layer8_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    concat5_result_t layer9_out[16];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    nnet::dense<input_t, dense2_result_t, config2>(in1, layer2_out, w2, b2); // dense2

    nnet::prelu<dense2_result_t, PReLU_param_t, layer5_t, PReLU_config5>(layer2_out, a5, layer5_out); // prelu3

    nnet::dense<input4_t, dense1_result_t, config6>(in0, layer6_out, w6, b6); // dense1

    nnet::elu<dense1_result_t, model_default_t, layer7_t, elu_config7>(layer6_out, 1.0, layer7_out); // dense1_elu

    nnet::add<layer5_t, layer7_t, add4_result_t, config8>(layer5_out, layer7_out, layer8_out); // add4

    nnet::concatenate1d<add4_result_t, layer7_t, concat5_result_t, config9>(layer8_out, layer7_out, layer9_out); // concat5

    nnet::dense<concat5_result_t, dense6_result_t, config10>(layer9_out, layer10_out, w10, b10); // dense6

}

