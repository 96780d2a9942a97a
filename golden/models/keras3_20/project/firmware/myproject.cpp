#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[2*3*2],
    result_t layer4_out[2*3*4]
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
        nnet::load_weights_from_txt<model_default_t, 8>(w5, "w5.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b5, "b5.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer5_t layer5_out[2*3*4];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer3_t layer3_out[2*3*4];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    nnet::pointwise_conv_2d_cl<input_t, layer5_t, config6>(in0, layer5_out, w5, b5); // dense1

    nnet::tanh<layer5_t, layer3_t, tanh_config3>(layer5_out, layer3_out); // dense1_tanh

    nnet::softmax_multidim<layer3_t, result_t, softmax_config4>(layer3_out, layer4_out); // softmax2

}

