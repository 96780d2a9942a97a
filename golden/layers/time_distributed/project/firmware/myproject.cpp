#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x[3*4],
    result_t layer3_out[2]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x,layer3_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 8>(w4, "w4.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b4, "b4.txt");
        nnet::load_weights_from_txt<model_default_t, 12>(w3, "w3.txt");
        nnet::load_weights_from_txt<model_default_t, 12>(wr3, "wr3.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(b3, "b3.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(br3, "br3.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer4_t layer4_out[2];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[3*2];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    for (int ts = 0; ts < config2::n_time_steps; ts++) {
        
        nnet::read_time_step_2d<input_t, config2>(ts, x, layer2_out); // time_distributed

    nnet::dense<layer2_t, layer4_t, config4>(layer2_out, layer4_out, w4, b4); // dense

        nnet::write_time_step_2d<layer5_t, config5>(ts, layer4_out, layer5_out);
    } // time_distributed_end

    nnet::gru_stack<layer5_t, result_t, config3>(layer5_out, layer3_out, w3, wr3, b3, br3); // gru

}

