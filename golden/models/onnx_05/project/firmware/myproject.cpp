#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t global_in[5],
    result_t layer27_out[7]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=global_in complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer27_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=global_in,layer27_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 40>(w25, "w25.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(b25, "b25.txt");
        nnet::load_weights_from_txt<model_default_t, 56>(w26, "w26.txt");
        nnet::load_weights_from_txt<model_default_t, 7>(b26, "b26.txt");
        nnet::load_weights_from_txt<model_default_t, 49>(w27, "w27.txt");
        nnet::load_weights_from_txt<model_default_t, 7>(b27, "b27.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    Dense_MatMul_0_result_t layer25_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer25_out complete dim=0

    layer15_t layer15_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer15_out complete dim=0

    Dense_MatMul_1_result_t layer26_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer26_out complete dim=0

    layer18_t layer18_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer18_out complete dim=0

    nnet::dense<input_t, Dense_MatMul_0_result_t, config25>(global_in, layer25_out, w25, b25); // Dense_MatMul_0

    nnet::leaky_relu<Dense_MatMul_0_result_t, model_default_t, layer15_t, LeakyReLU_config15>(layer25_out, 0.009999999776482582, layer15_out); // LeakyRelu_0

    nnet::dense<layer15_t, Dense_MatMul_1_result_t, config26>(layer15_out, layer26_out, w26, b26); // Dense_MatMul_1

    nnet::tanh<Dense_MatMul_1_result_t, layer18_t, tanh_config18>(layer26_out, layer18_out); // Tanh_0

    nnet::dense<layer18_t, result_t, config27>(layer18_out, layer27_out, w27, b27); // Dense_MatMul_2

}

