#include <iostream>

#include "hls_top.h"
#include "parameters.h"


void hls_top(
    input_t in0[N_INPUT_1_1*N_INPUT_2_1],
    result_t layer4_out[N_OUTPUTS_4*N_FILT_4]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer4_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<conv1d_1_weight_t, 4>(w4, "w4.txt");
        nnet::load_weights_from_txt<conv1d_1_bias_t, 2>(b4, "b4.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    nnet::pointwise_conv_1d_cl<input_t, result_t, config4>(in0, layer4_out, w4, b4); // conv1d_1

}

