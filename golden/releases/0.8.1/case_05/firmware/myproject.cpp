#include <iostream>

#include "myproject.h"
#include "parameters.h"

void myproject(
    input_t in0[N_INPUT_1_1*N_INPUT_2_1],
    result_t layer2_out[N_OUTPUTS_2*N_FILT_2]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer2_out 
    #pragma HLS PIPELINE 

#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        // hls-fpga-machine-learning insert load weights
        loaded_weights = true;
    }
#endif

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    nnet::pooling1d_cl<input_t, result_t, config2>(in0, layer2_out); // average_1

}
