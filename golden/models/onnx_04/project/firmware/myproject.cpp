#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t global_in[6],
    result_t layer19_out[8]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=global_in complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer19_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=global_in,layer19_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 6>(s20, "s20.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(b20, "b20.txt");
        nnet::load_weights_from_txt<model_default_t, 36>(w23, "w23.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(b23, "b23.txt");
        nnet::load_weights_from_txt<scale21_t, 6>(s21, "s21.txt");
        nnet::load_weights_from_txt<bn_add_0_bias_t, 6>(b21, "b21.txt");
        nnet::load_weights_from_txt<model_default_t, 24>(w24, "w24.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b24, "b24.txt");
        nnet::load_weights_from_txt<model_default_t, 32>(w25, "w25.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(b25, "b25.txt");
        nnet::load_weights_from_txt<scale22_t, 8>(s22, "s22.txt");
        nnet::load_weights_from_txt<bn_add_1_bias_t, 8>(b22, "b22.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer20_t layer20_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer20_out complete dim=0

    layer23_t layer23_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer23_out complete dim=0

    bn_Add_0_result_t layer21_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer21_out complete dim=0

    layer14_t layer14_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer14_out complete dim=0

    layer24_t layer24_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer24_out complete dim=0

    layer16_t layer16_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer16_out complete dim=0

    layer25_t layer25_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer25_out complete dim=0

    bn_Add_1_result_t layer22_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer22_out complete dim=0

    nnet::normalize<input_t, layer20_t, config20>(global_in, layer20_out, s20, b20); // BatchNormalization_0

    nnet::dense<layer20_t, layer23_t, config23>(layer20_out, layer23_out, w23, b23); // Dense_MatMul_0

    nnet::normalize<layer23_t, bn_Add_0_result_t, config21>(layer23_out, layer21_out, s21, b21); // bn_Add_0

    nnet::sigmoid<bn_Add_0_result_t, layer14_t, sigmoid_config14>(layer21_out, layer14_out); // Sigmoid_0

    nnet::dense<layer14_t, layer24_t, config24>(layer14_out, layer24_out, w24, b24); // Dense_MatMul_1

    nnet::relu<layer24_t, layer16_t, ReLU_config16>(layer24_out, layer16_out); // Relu_0

    nnet::dense<layer16_t, layer25_t, config25>(layer16_out, layer25_out, w25, b25); // Dense_MatMul_2

    nnet::normalize<layer25_t, bn_Add_1_result_t, config22>(layer25_out, layer22_out, s22, b22); // bn_Add_1

    nnet::softmax<bn_Add_1_result_t, result_t, softmax_config19>(layer22_out, layer19_out); // Softmax_0

}

