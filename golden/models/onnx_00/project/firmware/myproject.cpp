#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t global_in[7],
    result_t layer21_out[6]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=global_in complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer21_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=global_in,layer21_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 56>(w26, "w26.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(b26, "b26.txt");
        nnet::load_weights_from_txt<model_default_t, 56>(w27, "w27.txt");
        nnet::load_weights_from_txt<model_default_t, 7>(b27, "b27.txt");
        nnet::load_weights_from_txt<model_default_t, 42>(w28, "w28.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(b28, "b28.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    Dense_MatMul_0_result_t layer26_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer26_out complete dim=0

    layer14_t layer14_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer14_out complete dim=0

    Dense_MatMul_1_result_t layer27_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer27_out complete dim=0

    layer18_t layer18_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer18_out complete dim=0

    Dense_MatMul_2_result_t layer28_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer28_out complete dim=0

    nnet::dense<input_t, Dense_MatMul_0_result_t, config26>(global_in, layer26_out, w26, b26); // Dense_MatMul_0

    nnet::relu<Dense_MatMul_0_result_t, layer14_t, ReLU_config14>(layer26_out, layer14_out); // Relu_0

    nnet::dense<layer14_t, Dense_MatMul_1_result_t, config27>(layer14_out, layer27_out, w27, b27); // Dense_MatMul_1

    nnet::relu<Dense_MatMul_1_result_t, layer18_t, ReLU_config18>(layer27_out, layer18_out); // Relu_1

    nnet::dense<layer18_t, Dense_MatMul_2_result_t, config28>(layer18_out, layer28_out, w28, b28); // Dense_MatMul_2

    nnet::softmax<Dense_MatMul_2_result_t, result_t, softmax_config21>(layer28_out, layer21_out); // Softmax_0

}

