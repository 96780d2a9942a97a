#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t global_in[3*2],
    result_t layer23_out[4]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=global_in complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer23_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=global_in,layer23_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 42>(w21, "w21.txt");
        nnet::load_weights_from_txt<model_default_t, 7>(b21, "b21.txt");
        nnet::load_weights_from_txt<model_default_t, 49>(w22, "w22.txt");
        nnet::load_weights_from_txt<model_default_t, 7>(b22, "b22.txt");
        nnet::load_weights_from_txt<model_default_t, 28>(w23, "w23.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b23, "b23.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    auto& layer8_out = global_in;
    Dense_MatMul_0_result_t layer21_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer21_out complete dim=0

    layer11_t layer11_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer11_out complete dim=0

    Dense_MatMul_1_result_t layer22_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer22_out complete dim=0

    Add_2_result_t layer14_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer14_out complete dim=0

    layer15_t layer15_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer15_out complete dim=0

    nnet::dense<input_t, Dense_MatMul_0_result_t, config21>(layer8_out, layer21_out, w21, b21); // Dense_MatMul_0

    nnet::elu<Dense_MatMul_0_result_t, elu_0_param_t, layer11_t, ELU_config11>(layer21_out, 1.0, layer11_out); // Elu_0

    nnet::dense<layer11_t, Dense_MatMul_1_result_t, config22>(layer11_out, layer22_out, w22, b22); // Dense_MatMul_1

    nnet::add<Dense_MatMul_1_result_t, layer11_t, Add_2_result_t, config14>(layer22_out, layer11_out, layer14_out); // Add_2

    nnet::selu<Add_2_result_t, layer15_t, selu_config15>(layer14_out, layer15_out); // Selu_0

    nnet::dense<layer15_t, result_t, config23>(layer15_out, layer23_out, w23, b23); // Dense_MatMul_2

}

