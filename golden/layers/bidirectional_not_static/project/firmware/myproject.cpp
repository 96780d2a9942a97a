#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x[3*2],
    result_t layer2_out[4]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x,layer2_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 16>(w_f_2, "w_f_2.txt");
        nnet::load_weights_from_txt<model_default_t, 16>(wr_f_2, "wr_f_2.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(b_f_2, "b_f_2.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(br_f_2, "br_f_2.txt");
        nnet::load_weights_from_txt<model_default_t, 16>(w_b_2, "w_b_2.txt");
        nnet::load_weights_from_txt<model_default_t, 16>(wr_b_2, "wr_b_2.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(b_b_2, "b_b_2.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(br_b_2, "br_b_2.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    nnet::bidirectional_stack<input_t, result_t, config2>(x, layer2_out, w_f_2, wr_f_2, b_f_2, br_f_2, w_b_2, wr_b_2, b_b_2, br_b_2); // both

}

