#include <iostream>

#include "hls_top.h"
#include "parameters.h"


void hls_top(
    input_t in0[N_INPUT_1_1*N_INPUT_2_1*N_INPUT_3_1], input2_t in1[N_INPUT_1_2*N_INPUT_2_2*N_INPUT_3_2],
    result_t layer3_out[OUT_CONCAT_0_3*OUT_CONCAT_1_3*OUT_CONCAT_2_3]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_RESHAPE variable=in1 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,in1,layer3_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    nnet::concatenate3d<input_t, input2_t, result_t, config3>(in0, in1, layer3_out); // concate_2

}

