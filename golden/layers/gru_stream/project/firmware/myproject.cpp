#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    hls::stream<input_t> &x,
    hls::stream<result_t> &layer3_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=x,layer3_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 18>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 27>(wr2, "wr2.txt");
        nnet::load_weights_from_txt<model_default_t, 9>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 9>(br2, "br2.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(w3, "w3.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b3, "b3.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=1

    nnet::gru_stack<input_t, layer2_t, config2>(x, layer2_out, w2, wr2, b2, br2); // gru

    nnet::dense<layer2_t, result_t, config3>(layer2_out, layer3_out, w3, b3); // dense

}

