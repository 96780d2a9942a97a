#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t input_1[2*5*5*1],
    result_t layer4_out[2*2*2*2]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=input_1 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=input_1,layer4_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 8>(w6, "w6.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    result_t layer2_out[5*5*1];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer6_t layer6_out[4*4*2];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    layer7_t layer7_out[4*4*2];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    layer8_t layer8_out[2*2*2];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    for (int ts = 0; ts < config2::n_time_steps; ts++) {
        
        nnet::read_time_step_4d<input_t, config2>(ts, input_1, layer2_out); // time_distributed

    nnet::conv_2d_cl<result_t, layer6_t, config6>(layer2_out, layer6_out, w6, b6); // conv2d

    nnet::relu<layer6_t, layer7_t, relu_config7>(layer6_out, layer7_out); // conv2d_relu

    nnet::pooling2d_cl<layer7_t, layer8_t, config8>(layer7_out, layer8_out); // max_pooling2d

        nnet::write_time_step_4d<result_t, config4>(ts, layer8_out, layer4_out);
    } // time_distributed_end

}

