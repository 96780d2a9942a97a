#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t global_in[5],
    result_t layer28_out[4]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=global_in complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer28_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=global_in,layer28_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 30>(w26, "w26.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(b26, "b26.txt");
        nnet::load_weights_from_txt<scale23_t, 6>(s23, "s23.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(b23, "b23.txt");
        nnet::load_weights_from_txt<model_default_t, 24>(w27, "w27.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b27, "b27.txt");
        nnet::load_weights_from_txt<model_default_t, 40>(w28, "w28.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b28, "b28.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer26_t layer26_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer26_out complete dim=0

    bn_Add_0_result_t layer23_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer23_out complete dim=0

    layer14_t layer14_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer14_out complete dim=0

    Dense_MatMul_1_result_t layer27_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer27_out complete dim=0

    layer17_t layer17_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer17_out complete dim=0

    Concat_0_result_t layer18_out[10];
    #pragma HLS ARRAY_PARTITION variable=layer18_out complete dim=0

    nnet::dense<input_t, layer26_t, config26>(global_in, layer26_out, w26, b26); // Dense_MatMul_0

    nnet::normalize<layer26_t, bn_Add_0_result_t, config23>(layer26_out, layer23_out, s23, b23); // bn_Add_0

    nnet::softplus<bn_Add_0_result_t, layer14_t, softplus_config14>(layer23_out, layer14_out); // Softplus_0

    nnet::dense<layer14_t, Dense_MatMul_1_result_t, config27>(layer14_out, layer27_out, w27, b27); // Dense_MatMul_1

    nnet::softsign<Dense_MatMul_1_result_t, layer17_t, softsign_config17>(layer27_out, layer17_out); // Softsign_0

    nnet::concatenate1d<layer17_t, layer14_t, Concat_0_result_t, config18>(layer17_out, layer14_out, layer18_out); // Concat_0

    nnet::dense<Concat_0_result_t, result_t, config28>(layer18_out, layer28_out, w28, b28); // Dense_MatMul_2

}

